"""Windows, and the screen behind them."""
