package dev.weft.processor.read;

import com.palantir.javapoet.ClassName;
import dev.weft.processor.model.Api;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.Element;
import javax.lang.model.element.NestingKind;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;

/** Chooses the names of generated classes, for one round. */
public final class Names {
  /** The generated classes that users name, which get their names together. */
  public enum Group {
    VIEWS,
    SYSTEMS;

    List<String> suffixes() {
      return this == VIEWS ? List.of("Ref", "Mut") : List.of("Systems");
    }

    boolean isGeneratedFor(TypeElement type) {
      return this == VIEWS
          ? ComponentReader.hasColumn(type)
          : !MethodReader.methods(type).isEmpty();
    }
  }

  private final Collection<? extends Element> roots;
  private final Map<String, Map<String, List<TypeElement>>> packages = new HashMap<>();

  /** The roots are the round's own types, which not every compiler lists in their package. */
  public Names(Collection<? extends Element> roots) {
    this.roots = roots;
  }

  /** The name that the core looks for: {@code a.Outer_InnerColumn} for {@code a.Outer.Inner}. */
  public static ClassName full(TypeElement type, String suffix) {
    ClassName name = ClassName.get(type);
    String flat = String.join("_", name.simpleNames()).replace('$', '_');
    return ClassName.get(name.packageName(), flat + suffix);
  }

  static List<ClassName> full(TypeElement type, Group group) {
    return group.suffixes().stream().map(suffix -> full(type, suffix)).toList();
  }

  static List<ClassName> plain(TypeElement type, Group group) {
    ClassName name = ClassName.get(type);
    return group.suffixes().stream()
        .map(suffix -> ClassName.get(name.packageName(), name.simpleName() + suffix))
        .toList();
  }

  /** Names that users write: without the outer classes, unless they would then collide. */
  public List<ClassName> chosen(TypeElement type, Group group) {
    boolean free =
        type.getNestingKind() == NestingKind.TOP_LEVEL
            || (namesakes(type, group).isEmpty() && !isTakenByUser(type, group));
    return free ? plain(type, group) : full(type, group);
  }

  /** The other types of the package that would get the same plain names. */
  public List<TypeElement> namesakes(TypeElement type, Group group) {
    return named(type, "").stream()
        .filter(
            other ->
                !other.getQualifiedName().contentEquals(type.getQualifiedName())
                    && group.isGeneratedFor(other))
        .toList();
  }

  private boolean isTakenByUser(TypeElement type, Group group) {
    return group.suffixes().stream()
        .flatMap(suffix -> named(type, suffix).stream())
        .anyMatch(
            other ->
                other.getNestingKind() == NestingKind.TOP_LEVEL
                    && !Mirrors.has(other, Api.GENERATED));
  }

  private List<TypeElement> named(TypeElement type, String suffix) {
    return neighbours(Mirrors.packageOf(type))
        .getOrDefault(type.getSimpleName() + suffix, List.of());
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
