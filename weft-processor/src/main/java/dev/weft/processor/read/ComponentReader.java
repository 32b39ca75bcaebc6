package dev.weft.processor.read;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.weft.processor.model.Api;
import dev.weft.processor.model.ComponentModel;
import dev.weft.processor.model.Field;
import dev.weft.processor.model.Misuse;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.RecordComponentElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;

/** Reads a {@code @Component} record, and decides how each of its fields is stored. */
public final class ComponentReader {
  private static final ClassName KOTLIN_METADATA = ClassName.get("kotlin", "Metadata");
  private static final ClassName LOMBOK_NON_NULL = ClassName.get("lombok", "NonNull");

  private final Elements elements;
  private final Types types;
  private final Names names;

  public ComponentReader(Elements elements, Types types, Names names) {
    this.elements = elements;
    this.types = types;
    this.names = names;
  }

  /** Whether the type gets a column; any other component is held as an object. */
  public static boolean hasColumn(TypeElement type) {
    return type.getKind() == ElementKind.RECORD && Mirrors.has(type, Api.COMPONENT);
  }

  public ComponentModel read(TypeElement record) {
    PackageElement home = Mirrors.packageOf(record);
    Mirrors.requireVisible(record, record, home);
    if (!record.getTypeParameters().isEmpty()) {
      throw new Misuse(
          record,
          "generic-type",
          record.getSimpleName() + " has type parameters, which a world cannot tell apart.",
          "Declare a record for each use, or remove @Component to hold it as an object.");
    }
    if (record.getInterfaces().stream().anyMatch(type -> Mirrors.is(type, Api.BUNDLE))) {
      throw new Misuse(
          record,
          "not-a-component",
          record.getSimpleName() + " is a bundle, which is never stored itself.",
          "Remove either @Component or Bundle.");
    }
    for (RecordComponentElement field : record.getRecordComponents()) {
      Mirrors.requireUsable(field.asType(), record, home);
    }
    List<Field> fields = fields(record, "", home, new HashSet<>());
    boolean relationship = Mirrors.has(record, Api.RELATIONSHIP);
    if (relationship && fields.stream().filter(f -> f.kind() == Field.Kind.ENTITY).count() != 1) {
      throw new Misuse(
          record,
          "not-a-relationship",
          record.getSimpleName() + " does not have exactly one Entity field to be its target.",
          "Give it one, and make a relationship of each other link.");
    }
    List<ClassName> views = names.chosen(record, Names.Group.VIEWS);
    return new ComponentModel(
        ClassName.get(record),
        Mirrors.isPublic(record),
        Names.full(record, "Column"),
        views.get(0),
        views.get(1),
        fields,
        check(record),
        hasOwnEquals(record));
  }

  private List<Field> fields(
      TypeElement record, String prefix, PackageElement home, Set<TypeElement> enclosing) {
    enclosing.add(record);
    List<Field> fields = new ArrayList<>();
    for (RecordComponentElement field : record.getRecordComponents()) {
      String name = field.getSimpleName().toString();
      TypeMirror type = field.asType();
      if (type.getKind() == TypeKind.ERROR) {
        Mirrors.requireUsable(type, record, home);
      }
      Field.Kind kind = kind(type, home, enclosing);
      List<Field> children = List.of();
      if (kind == Field.Kind.NESTED) {
        children = fields(Mirrors.element(type), prefix + name + ".", home, enclosing);
        if (children.stream().anyMatch(child -> child.kind() == Field.Kind.REFERENCE)) {
          kind = Field.Kind.REFERENCE;
          children = List.of();
        }
      }
      fields.add(
          new Field(
              name,
              prefix + name,
              TypeName.get(type),
              Mirrors.withNullness(type),
              TypeName.get(types.erasure(type)),
              kind,
              children,
              refusesNull(record, name)));
    }
    enclosing.remove(record);
    return fields;
  }

  private static Field.Kind kind(TypeMirror type, PackageElement home, Set<TypeElement> enclosing) {
    if (type.getKind().isPrimitive()) {
      return Field.Kind.PRIMITIVE;
    }
    if (type.getKind() != TypeKind.DECLARED || !Mirrors.isVisible(Mirrors.element(type), home)) {
      return Field.Kind.REFERENCE;
    }
    TypeElement element = Mirrors.element(type);
    if (element.getKind() == ElementKind.ENUM) {
      return Field.Kind.ENUM;
    }
    if (element.getKind() == ElementKind.RECORD
        && element.getTypeParameters().isEmpty()
        && !enclosing.contains(element)
        && !hidesAField(element)) {
      return Field.Kind.NESTED;
    }
    return Mirrors.is(type, Api.ENTITY) ? Field.Kind.ENTITY : Field.Kind.REFERENCE;
  }

  // Kotlin writes no accessor for a private property, so such a record cannot be taken apart.
  private static boolean hidesAField(TypeElement record) {
    return Mirrors.has(record, KOTLIN_METADATA)
        && record.getRecordComponents().stream().anyMatch(field -> field.getAccessor() == null);
  }

  private ComponentModel.Check check(TypeElement record) {
    if (Mirrors.has(record, Api.RELATIONSHIP)) {
      return ComponentModel.Check.RELATIONSHIP;
    }
    if (isUnique(record)) {
      return ComponentModel.Check.UNIQUE_INDEX;
    }
    return hasOwnConstructor(record) ? ComponentModel.Check.CONSTRUCTOR : ComponentModel.Check.NONE;
  }

  // Lombok adds a null check to the constructor, which still looks implicit to a processor.
  private static boolean refusesNull(TypeElement record, String field) {
    return record.getEnclosedElements().stream()
        .anyMatch(
            member ->
                member.getSimpleName().contentEquals(field)
                    && Mirrors.has(member, LOMBOK_NON_NULL));
  }

  private static boolean isUnique(TypeElement record) {
    return Mirrors.flag(record, Api.INDEXED, "unique")
        || record.getEnclosedElements().stream()
            .anyMatch(member -> Mirrors.flag(member, Api.INDEXED, "unique"));
  }

  // javac 17 calls the methods that it adds to a record explicit. They are known by their form:
  // final and bare, with equals straight after hashCode. Anything else counts as the user's own.
  private static boolean hasOwnEquals(TypeElement record) {
    ExecutableElement previous = null;
    for (ExecutableElement method : ElementFilter.methodsIn(record.getEnclosedElements())) {
      if (method.getSimpleName().contentEquals("equals") && !method.getParameters().isEmpty()) {
        return previous == null
            || !previous.getSimpleName().contentEquals("hashCode")
            || !isFinalAndBare(previous)
            || !isFinalAndBare(method)
            || !method.getParameters().get(0).getSimpleName().contentEquals("o");
      }
      previous = method;
    }
    return true;
  }

  private static boolean isFinalAndBare(ExecutableElement method) {
    return method.getModifiers().contains(Modifier.FINAL)
        && method.getAnnotationMirrors().isEmpty();
  }

  private boolean hasOwnConstructor(TypeElement record) {
    for (ExecutableElement constructor :
        ElementFilter.constructorsIn(record.getEnclosedElements())) {
      if (isCanonical(constructor, record)) {
        return elements.getOrigin(constructor) == Elements.Origin.EXPLICIT
            && !isImplicitInEclipse(constructor);
      }
    }
    return false;
  }

  // Eclipse's compiler calls every record constructor explicit, and tells the truth only here.
  private static boolean isImplicitInEclipse(ExecutableElement constructor) {
    try {
      Object binding = constructor.getClass().getField("_binding").get(constructor);
      return binding.getClass().getSimpleName().equals("SyntheticMethodBinding");
    } catch (ReflectiveOperationException anotherCompiler) {
      return false;
    }
  }

  private boolean isCanonical(ExecutableElement constructor, TypeElement record) {
    List<? extends RecordComponentElement> fields = record.getRecordComponents();
    if (constructor.getParameters().size() != fields.size()) {
      return false;
    }
    for (int i = 0; i < fields.size(); i++) {
      TypeMirror given = types.erasure(constructor.getParameters().get(i).asType());
      if (!types.isSameType(given, types.erasure(fields.get(i).asType()))) {
        return false;
      }
    }
    return true;
  }
}
