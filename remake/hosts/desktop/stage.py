from remake.hosts.desktop.game_window import GameWindow

Stage = GameWindow
