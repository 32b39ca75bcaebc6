# What is installed: sources, Javadoc of the public API alone, and a BOM of Weft alone.
for module in "${modules[@]}"; do
  "$jdk17/bin/jar" --list --file "$(weft "$module" -sources)" >sources
  grep -q '\.java$' sources || fail "weft-$module has no sources"
  mkdir "$module"
  (cd "$module" && "$jdk17/bin/jar" --extract --file "$(weft "$module" -javadoc)")
  [[ -f $module/allclasses-index.html ]] || fail "weft-$module has no Javadoc"
  if grep -rlE 'dev\.weft\.([a-z]+\.)?internal' "$module"; then fail "this Javadoc names a hidden package"; fi
done
for module in "${kotlin_modules[@]}"; do
  "$jdk17/bin/jar" --list --file "$(weft "$module" -sources)" >sources
  grep -q '\.kt$' sources || fail "weft-$module has no sources"
done
[[ -f core/dev.weft/dev/weft/World.html && ! -e core/dev.weft/dev/weft/runtime ]] || fail "the core's Javadoc has the wrong packages"

bom=$repository/dev/weft/weft-bom/$version/weft-bom-$version.pom
if grep -E '<parent>|<groupId>' "$bom" | grep -v '>dev.weft<'; then fail "the BOM manages more than Weft"; fi

installed=$(ls "$repository/dev/weft" | xargs)
expected=$(printf 'weft-%s\n' bom parent "${modules[@]}" "${kotlin_modules[@]}" | sort | xargs)
[[ $installed == "$expected" ]] || fail "installed $installed, not $expected"
