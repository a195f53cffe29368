"""How menus, windows and controls are drawn."""
