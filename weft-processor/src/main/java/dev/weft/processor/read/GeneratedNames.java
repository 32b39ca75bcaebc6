package dev.weft.processor.read;

import dev.weft.processor.model.Api;
import dev.weft.processor.model.ClassId;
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
public final class GeneratedNames {
  /** Generated classes that users refer to. All in a group get short names, or none does. */
  public enum Group {
    VIEWS,
    SYSTEMS;

    List<String> suffixes() {
      return this == VIEWS ? List.of("Ref", "Mut") : List.of("Systems");
    }

    boolean isGeneratedFor(TypeElement type) {
      return this == VIEWS
          ? ComponentReader.hasColumn(type)
          : !SystemsClassReader.methods(type).isEmpty();
    }
  }

  private final Collection<? extends Element> roots;
  private final Map<String, Map<String, List<TypeElement>>> packages = new HashMap<>();

  /** Takes the round's root elements, since not every compiler lists them in their package. */
  public GeneratedNames(Collection<? extends Element> roots) {
    this.roots = roots;
  }

  static List<ClassId> fullNames(TypeElement type, Group group) {
    return group.suffixes().stream().map(Declarations.classId(type)::fullGeneratedName).toList();
  }

  static List<ClassId> shortNames(TypeElement type, Group group) {
    return group.suffixes().stream().map(Declarations.classId(type)::shortGeneratedName).toList();
  }

  /** The short names, unless another class of the package would have them too. */
  public List<ClassId> chosen(TypeElement type, Group group) {
    boolean free =
        type.getNestingKind() == NestingKind.TOP_LEVEL
            || (namesakes(type, group).isEmpty() && !isTakenByUser(type, group));
    return free ? shortNames(type, group) : fullNames(type, group);
  }

  /** The other types of the package that would get the same short names. */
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
    return typesBySimpleName(Mirrors.packageOf(type))
        .getOrDefault(type.getSimpleName() + suffix, List.of());
  }

  private Map<String, List<TypeElement>> typesBySimpleName(PackageElement owner) {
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
