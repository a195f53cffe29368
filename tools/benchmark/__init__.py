"""Every figure of docs/performance.md, beside its peer or baseline: python -m tools.benchmark [PART…]"""
