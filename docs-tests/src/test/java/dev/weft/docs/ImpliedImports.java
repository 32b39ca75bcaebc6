package dev.weft.docs;

import dev.weft.docs.Fragment.Kind;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The imports that samples leave out. They go by name, as wildcards would clash on Observer. */
final class ImpliedImports {
  private static final List<String> PACKAGES =
      List.of(
          "dev.weft",
          "dev.weft.save",
          "dev.weft.net",
          "dev.weft.inspector",
          "dev.weft.gdx",
          "java.util",
          "java.util.function",
          "java.io",
          "java.nio",
          "java.nio.file",
          "java.time",
          "org.jspecify.annotations");
  private static final Pattern TYPE_NAME = Pattern.compile("\\b[A-Z]\\w*");

  private ImpliedImports() {}

  static String of(List<Fragment> fragments) {
    Set<String> names = new TreeSet<>();
    Set<String> taken = new TreeSet<>();
    for (Fragment fragment : fragments) {
      Set<String> found = fragment.kind() == Kind.IMPORT ? taken : names;
      TYPE_NAME
          .matcher(Fragment.withoutText(fragment.text()))
          .results()
          .forEach(name -> found.add(name.group()));
      if (fragment.kind() == Kind.TYPE) {
        taken.add(fragment.name());
      }
    }
    names.removeAll(taken);
    return names.stream()
        .flatMap(
            name ->
                PACKAGES.stream()
                    .map(p -> p + "." + name)
                    .filter(ImpliedImports::isPublic)
                    .limit(1))
        .map(type -> "import " + type + ";")
        .collect(Collectors.joining());
  }

  private static boolean isPublic(String type) {
    try {
      ClassLoader loader = ImpliedImports.class.getClassLoader();
      return Modifier.isPublic(Class.forName(type, false, loader).getModifiers());
    } catch (ClassNotFoundException | NoClassDefFoundError absent) {
      return false;
    }
  }
}
