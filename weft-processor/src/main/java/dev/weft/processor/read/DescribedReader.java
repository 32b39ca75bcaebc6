package dev.weft.processor.read;

import dev.weft.processor.model.DescribedModel;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.util.ElementFilter;

/** Reads the types that {@code @Described} covers. */
public final class DescribedReader {
  private DescribedReader() {}

  /** The annotated type, the records and sealed types in it, and their variants. */
  public static Set<TypeElement> covered(TypeElement annotated) {
    Set<TypeElement> found = new LinkedHashSet<>();
    collect(annotated, true, found);
    found.removeIf(
        type ->
            type.getKind() == ElementKind.ENUM
                || (fields(type).isEmpty() && variants(type).isEmpty()));
    return found;
  }

  private static void collect(TypeElement type, boolean wanted, Set<TypeElement> found) {
    boolean covered =
        wanted
            || type.getKind() == ElementKind.RECORD
            || type.getModifiers().contains(Modifier.SEALED);
    if (!covered || found.add(type)) {
      variants(type).forEach(variant -> collect(variant, true, found));
      ElementFilter.typesIn(type.getEnclosedElements())
          .forEach(nested -> collect(nested, false, found));
    }
  }

  public static DescribedModel read(TypeElement type) {
    return new DescribedModel(
        Declarations.of(type),
        Declarations.classId(type),
        fields(type),
        variants(type).stream().map(Declarations::classId).toList(),
        false);
  }

  private static List<String> fields(TypeElement type) {
    Stream<? extends Element> fields =
        type.getKind() == ElementKind.RECORD
            ? type.getRecordComponents().stream()
            : ElementFilter.fieldsIn(type.getEnclosedElements()).stream()
                .filter(field -> !field.getModifiers().contains(Modifier.STATIC));
    return fields.map(field -> field.getSimpleName().toString()).toList();
  }

  private static List<TypeElement> variants(TypeElement type) {
    return type.getKind() == ElementKind.ENUM || !type.getModifiers().contains(Modifier.SEALED)
        ? List.of()
        : type.getPermittedSubclasses().stream()
            .filter(variant -> variant.getKind() == TypeKind.DECLARED)
            .map(Mirrors::element)
            .toList();
  }
}
