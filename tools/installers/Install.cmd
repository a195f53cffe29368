@echo off
rem Has Eternity open this user's records (.eternity) on a double click.
rem The game stays in this folder: if you move it, run this again. To undo it: Install --remove
setlocal
set "classes=HKCU\Software\Classes"
if "%~1"=="--remove" goto remove

reg add %classes%\.eternity /ve /d Eternity.Record /f >nul
reg add %classes%\Eternity.Record /ve /d "Eternity record" /f >nul
reg add %classes%\Eternity.Record\DefaultIcon /ve /d "%~dp0Eternity.exe,0" /f >nul
reg add %classes%\Eternity.Record\shell\open\command /ve /d "\"%~dp0Eternity.exe\" \"%%1\"" /f >nul
if errorlevel 1 (echo Windows did not allow the change.) else echo Eternity now opens records on a double click.
pause
exit /b 0

:remove
reg delete %classes%\.eternity /f >nul
reg delete %classes%\Eternity.Record /f >nul
echo Eternity no longer opens records. Your games and preferences are kept.
