from grimp import ImportGraph

from tools.circles import NoCircles


def test_a_circle_through_a_package_s_own_module_breaks_the_contract():
    graph, contract = ImportGraph(), NoCircles("", {}, {})
    graph.add_import(importer="host", imported="host.server")
    graph.add_import(importer="host.server", imported="host.addresses")
    assert contract.check(graph, verbose=False).kept
    graph.add_import(importer="host.addresses", imported="host")
    assert not contract.check(graph, verbose=False).kept
