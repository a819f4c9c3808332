@echo off
rem Starts the command line, from its archive or from a checkout.
setlocal
set "KILN_JAR=%~dp0..\lib\kiln.jar"
if not exist "%KILN_JAR%" set "KILN_JAR=%~dp0..\plugins\dev.kiln.cli\target\kiln.jar"
set "KILN_JAVA=java"
if defined JAVA_HOME set "KILN_JAVA=%JAVA_HOME%\bin\java"
"%KILN_JAVA%" -XX:+UseSerialGC -jar "%KILN_JAR%" %*
exit /b %ERRORLEVEL%
