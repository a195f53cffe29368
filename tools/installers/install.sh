#!/bin/sh
# Adds Eternity to this user's applications, and has it open records (.eternity) on a double click.
# The game stays in this folder: if you move it, run this again. To undo it: ./install.sh --remove
set -eu

here=$(cd "$(dirname "$0")" && pwd)
data=${XDG_DATA_HOME:-$HOME/.local/share}
entry=$data/applications/eternity.desktop
type=$data/mime/packages/eternity.xml
mkdir -p "$data/applications" "$data/mime/packages"

if [ "${1-}" = --remove ]; then
    rm -f "$entry" "$type"
    result="Eternity is no longer among your applications. Your games and preferences are kept."
else
    # A launcher's command is quoted as for a shell, and then each backslash and percent sign is doubled.
    command=$(printf %s "$here/Eternity" | sed -e 's/["`$\\]/\\&/g' -e 's/[\\%]/&&/g')
    cat >"$entry" <<END
[Desktop Entry]
Type=Application
Name=Eternity
Comment=A board game of the four elements, and the card game Eternal
Exec=env "$command" %f
Icon=$(printf %s "$here/Eternity.png" | sed 's/\\/&&/g')
Categories=Game;BoardGame;
MimeType=application/x-eternity;
StartupWMClass=Eternity
END
    cat >"$type" <<END
<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-eternity">
    <comment>Eternity record</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.eternity"/>
  </mime-type>
</mime-info>
END
    result="Eternity is among your applications, and opens records on a double click."
fi

update-mime-database "$data/mime"
update-desktop-database "$data/applications"
echo "$result"
