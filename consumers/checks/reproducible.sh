# The clone's jars are, byte for byte, those that `mvn clean verify` left in the checkout.
for module in "${modules[@]}" "${kotlin_modules[@]}"; do
  for suffix in "" -sources -javadoc; do
    [[ $suffix != -javadoc || " ${kotlin_modules[*]} " != *" $module "* ]] || continue
    first=$checkout/weft-$module/target/weft-$module-$version$suffix.jar
    [[ -f $first ]] || fail "$first is missing. Commit your changes and run mvn clean verify first."
    cmp "$first" "$(weft "$module" "$suffix")"
  done
done
