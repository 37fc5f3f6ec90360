@echo off
rem Builds what is missing or stale, then runs the command line. See docs/command-line.md.
setlocal
set "STORYKILN_ROOT=%~dp0"
set "CACHE=%~dp0target\launcher"
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"

powershell -NoProfile -Command "$ErrorActionPreference = 'Stop'; Set-Location -LiteralPath $env:STORYKILN_ROOT; if (-not (Test-Path target/launcher/built) -or -not (Test-Path runtime/target/storykiln-runtime-*.jar)) { exit 1 }; $built = (Get-Item target/launcher/built).LastWriteTimeUtc; $inputs = @(Get-Item pom.xml, */pom.xml) + @(Get-Item */src/main | Get-ChildItem -Recurse); if ($inputs | Where-Object { $_.LastWriteTimeUtc -gt $built }) { exit 1 }" <nul >nul 2>&1
if errorlevel 1 call :build <nul 1>&2
if errorlevel 1 exit /b 2

rem The tools read and write UTF-8. Unless it reads from nul, chcp swallows their input.
set "CODE_PAGE="
for /f "tokens=2 delims=:." %%p in ('chcp ^<nul') do set "CODE_PAGE=%%p"
chcp 65001 <nul >nul 2>&1
"%JAVA%" %STORYKILN_OPTS% -cp "%CACHE%\tools.jar;%CACHE%\stories.jar" dev.storykiln.tools.cli.Main %*
set "RESULT=%errorlevel%"
if defined CODE_PAGE chcp %CODE_PAGE% <nul >nul 2>&1
exit /b %RESULT%

:build
echo Building Storykiln...
pushd "%STORYKILN_ROOT%"
rem Cleaning drops the stamp, and whatever a failed or killed build left half written.
call mvn --batch-mode --quiet -Dmaven.test.skip -pl tools,stories -am clean package
if errorlevel 1 goto :failed
mkdir "%CACHE%"
for %%j in (tools\target\storykiln-tools-*-all.jar) do copy /y "%%j" "%CACHE%\tools.jar" >nul || goto :failed
for %%j in (stories\target\storykiln-stories-*.jar) do copy /y "%%j" "%CACHE%\stories.jar" >nul || goto :failed
xcopy /y /i /q tools\target\teavm "%CACHE%\teavm" >nul || goto :failed
type nul >"%CACHE%\built"
popd
exit /b 0

:failed
echo error: Storykiln could not be built
popd
exit /b 1
