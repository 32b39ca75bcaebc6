# The libGDX starter, copied out of the clone, built by Gradle, and played to the end on a virtual screen.
command -v xvfb-run >/dev/null && command -v xdotool >/dev/null || fail "cannot find xvfb-run or xdotool. Install both."
cp -R "$work/weft/starter-gdx/." .
run_gradle --warning-mode=fail lwjgl3:installDist

# The key is pressed again and again, since one that comes before the game listens is lost.
JAVA_HOME=$jdk17 xvfb-run --auto-servernum bash -c '
  timeout 60 lwjgl3/build/install/lwjgl3/bin/lwjgl3 >printed &
  while kill -0 $! 2>/dev/null; do
    xdotool search --name Coins windowfocus keydown Right sleep 0.5 keyup Right 2>/dev/null || sleep 0.5
  done
  wait $!'
grep -q 'You win!' printed
