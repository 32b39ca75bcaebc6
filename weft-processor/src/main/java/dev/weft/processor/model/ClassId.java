package dev.weft.processor.model;

import java.util.List;
import java.util.stream.Stream;

/**
 * The name of a class.
 *
 * @param packageName empty for the unnamed package
 * @param simpleNames those of the enclosing classes, outermost first, and then its own
 */
public record ClassId(String packageName, List<String> simpleNames) {
  public static ClassId of(String packageName, String... simpleNames) {
    return new ClassId(packageName, List.of(simpleNames));
  }

  public String simpleName() {
    return simpleNames.get(simpleNames.size() - 1);
  }

  public String qualifiedName() {
    return (packageName.isEmpty() ? "" : packageName + ".") + String.join(".", simpleNames);
  }

  public ClassId topLevel() {
    return of(packageName, simpleNames.get(0));
  }

  public ClassId nested(String name) {
    return new ClassId(packageName, Stream.concat(simpleNames.stream(), Stream.of(name)).toList());
  }

  /** The full name of a generated class: {@code a.Outer_InnerRef} for {@code a.Outer.Inner}. */
  public ClassId fullGeneratedName(String suffix) {
    return of(packageName, String.join("_", simpleNames).replace('$', '_') + suffix);
  }

  /** The short name of a generated class: {@code a.InnerRef} for {@code a.Outer.Inner}. */
  public ClassId shortGeneratedName(String suffix) {
    return of(packageName, simpleName() + suffix);
  }
}
