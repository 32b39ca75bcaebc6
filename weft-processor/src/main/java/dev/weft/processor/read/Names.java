package dev.weft.processor.read;

import com.palantir.javapoet.ClassName;
import dev.weft.processor.model.Api;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import javax.lang.model.element.Element;
import javax.lang.model.element.NestingKind;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;

/** Chooses the names of generated classes, for one round. */
public final class Names {
  private final Collection<? extends Element> roots;
  private final Map<String, Map<String, List<TypeElement>>> packages = new HashMap<>();

  /** The roots are the round's own types, which not every compiler lists in their package. */
  public Names(Collection<? extends Element> roots) {
    this.roots = roots;
  }

  /** The name that the core looks for: {@code a.Outer_InnerColumn} for {@code a.Outer.Inner}. */
  static ClassName full(TypeElement type, String suffix) {
    ClassName name = ClassName.get(type);
    String flat = String.join("_", name.simpleNames()).replace('$', '_');
    return ClassName.get(name.packageName(), flat + suffix);
  }

  /**
   * Names that users write: without the outer classes, unless they would then collide.
   *
   * @param rival whether another type of the same simple name gets classes with these suffixes
   */
  List<ClassName> plain(TypeElement type, Predicate<TypeElement> rival, String... suffixes) {
    ClassName name = ClassName.get(type);
    boolean free = type.getNestingKind() == NestingKind.TOP_LEVEL || isFree(type, rival, suffixes);
    List<ClassName> names = new ArrayList<>();
    for (String suffix : suffixes) {
      names.add(
          free
              ? ClassName.get(name.packageName(), name.simpleName() + suffix)
              : full(type, suffix));
    }
    return names;
  }

  private boolean isFree(TypeElement type, Predicate<TypeElement> rival, String... suffixes) {
    Map<String, List<TypeElement>> neighbours = neighbours(Mirrors.packageOf(type));
    String simple = type.getSimpleName().toString();
    for (TypeElement other : neighbours.getOrDefault(simple, List.of())) {
      if (!other.getQualifiedName().contentEquals(type.getQualifiedName()) && rival.test(other)) {
        return false;
      }
    }
    for (String suffix : suffixes) {
      for (TypeElement other : neighbours.getOrDefault(simple + suffix, List.of())) {
        if (other.getNestingKind() == NestingKind.TOP_LEVEL && !Mirrors.has(other, Api.GENERATED)) {
          return false;
        }
      }
    }
    return true;
  }

  private Map<String, List<TypeElement>> neighbours(PackageElement owner) {
    return packages.computeIfAbsent(
        owner.getQualifiedName().toString(),
        name -> {
          Map<String, List<TypeElement>> found = new HashMap<>();
          collect(owner.getEnclosedElements(), found);
          collect(
              ElementFilter.typesIn(roots).stream()
                  .filter(root -> Mirrors.packageOf(root).getQualifiedName().contentEquals(name))
                  .toList(),
              found);
          return found;
        });
  }

  private static void collect(List<? extends Element> in, Map<String, List<TypeElement>> found) {
    for (TypeElement type : ElementFilter.typesIn(in)) {
      found.computeIfAbsent(type.getSimpleName().toString(), name -> new ArrayList<>()).add(type);
      collect(type.getEnclosedElements(), found);
    }
  }
}
