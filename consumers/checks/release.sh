# The last release, built from history: its API, its generated code, its files and its results.
release=$work/last-release
JAVA_HOME=$jdk17 "$here/build-release" "$release" -Dmaven.repo.local="$repository"

# A module that is newer than the release has nothing to be compared with.
released=weft-bom
for module in "${modules[@]}"; do
  [[ ! -f $release/weft-$module.jar ]] || released+=,weft-$module
done
(cd "$work/weft" && maven verify -Dquick -Dmaven.test.skip -Dbaseline="$release" --projects "$released" --also-make)

PATH=$jdk17/bin:$PATH "$here/replay/compare" "$release" "$tools/jspecify.jar:$tools/jackson-core.jar" \
  "$(weft processor)" "$(weft core):$(weft save)"
