package dev.weft.processor.read;

import dev.weft.processor.model.Api;
import dev.weft.processor.model.ClassId;
import dev.weft.processor.model.ComponentModel;
import dev.weft.processor.model.ComponentModel.Property;
import dev.weft.processor.model.DeclaredRules;
import dev.weft.processor.model.Field;
import dev.weft.processor.model.TypeRef;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.RecordComponentElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;
import org.jspecify.annotations.Nullable;

/** Reads a {@code @Component} record, and decides how each of its fields is stored. */
public final class ComponentReader {

  private static final ClassId LOMBOK_NON_NULL = ClassId.of("lombok", "NonNull");

  private final Elements elements;
  private final Types types;
  private final GeneratedNames names;

  public ComponentReader(Elements elements, Types types, GeneratedNames names) {
    this.elements = elements;
    this.types = types;
    this.names = names;
  }

  /** Whether the type gets a column; any other component is held as an object. */
  public static boolean hasColumn(TypeElement type) {
    return type.getKind() == ElementKind.RECORD && Mirrors.has(type, Api.COMPONENT);
  }

  public ComponentModel read(TypeElement record) {
    List<ClassId> views = names.chosen(record, GeneratedNames.Group.VIEWS);
    return new ComponentModel(
        Declarations.of(record),
        Declarations.classId(record),
        views.get(0),
        views.get(1),
        fields(record, "", List.of(record)),
        Stream.of(Property.values())
            .filter(property -> has(record, property))
            .collect(Collectors.toUnmodifiableSet()),
        rules(record));
  }

  private static @Nullable DeclaredRules rules(TypeElement record) {
    List<TypeRef> required = new ArrayList<>();
    for (Object value : Mirrors.values(record, Api.REQUIRES, "value")) {
      if (!(value instanceof TypeMirror type)
          || type.getKind() != TypeKind.DECLARED
          || !Declarations.isVisible(Mirrors.element(type), Mirrors.packageName(record))) {
        return null;
      }
      required.add(TypeRefs.of(type, record));
    }
    List<DeclaredRules.Index> indexes = new ArrayList<>();
    if (Mirrors.has(record, Api.INDEXED)) {
      indexes.add(new DeclaredRules.Index(null, Mirrors.flag(record, Api.INDEXED, "unique")));
    }
    for (Element field : ElementFilter.fieldsIn(record.getEnclosedElements())) {
      if (Mirrors.has(field, Api.INDEXED)) {
        boolean unique = Mirrors.flag(field, Api.INDEXED, "unique");
        indexes.add(new DeclaredRules.Index(field.getSimpleName().toString(), unique));
      }
    }
    return new DeclaredRules(
        constant(record, Api.COMPONENT, "storage", "DEFAULT"),
        required,
        indexes,
        Mirrors.has(record, Api.RELATIONSHIP)
            ? constant(record, Api.RELATIONSHIP, "onTargetDespawn", "REMOVE")
            : null,
        Mirrors.flag(record, Api.RELATIONSHIP, "oneToOne"));
  }

  private static String constant(Element element, ClassId annotation, String member, String usual) {
    return Mirrors.value(element, annotation, member) instanceof Element given
        ? given.getSimpleName().toString()
        : usual;
  }

  /** Reads a record's fields. {@code enclosing} lists the records from the component down to it. */
  private static List<Field> fields(
      TypeElement record, String prefix, List<TypeElement> enclosing) {
    List<Field> fields = new ArrayList<>();
    for (RecordComponentElement field : record.getRecordComponents()) {
      String name = field.getSimpleName().toString();
      TypeMirror type = field.asType();
      Field.Kind kind = kind(type, enclosing);
      List<Field> children = List.of();
      if (kind == Field.Kind.NESTED) {
        TypeElement nested = Mirrors.element(type);
        children = fields(nested, prefix + name + ".", append(enclosing, nested));
      }
      fields.add(
          new Field(
              name,
              prefix + name,
              name + "()",
              name,
              TypeRefs.of(type, record),
              TypeRefs.nullableAnnotation(type, record),
              kind,
              children,
              refusesNull(record, name)));
    }
    return fields;
  }

  private static Field.Kind kind(TypeMirror type, List<TypeElement> enclosing) {
    if (type.getKind().isPrimitive()) {
      return Field.Kind.PRIMITIVE;
    }
    String targetPackage = Mirrors.packageName(enclosing.get(0));
    if (type.getKind() != TypeKind.DECLARED
        || !Declarations.isVisible(Mirrors.element(type), targetPackage)) {
      return Field.Kind.REFERENCE;
    }
    TypeElement element = Mirrors.element(type);
    if (element.getKind() == ElementKind.ENUM) {
      return Field.Kind.ENUM;
    }
    if (element.getKind() == ElementKind.RECORD && canFlatten(element, enclosing)) {
      return Field.Kind.NESTED;
    }
    return Mirrors.is(type, Api.ENTITY) ? Field.Kind.ENTITY : Field.Kind.REFERENCE;
  }

  private static boolean canFlatten(TypeElement record, List<TypeElement> enclosing) {
    if (!record.getTypeParameters().isEmpty()
        || enclosing.contains(record)
        || lacksAnAccessor(record)) {
      return false;
    }
    boolean flat = true;
    for (RecordComponentElement field : record.getRecordComponents()) {
      TypeRefs.requireResolved(field.asType(), record);
      flat &= kind(field.asType(), append(enclosing, record)) != Field.Kind.REFERENCE;
    }
    return flat;
  }

  private static List<TypeElement> append(List<TypeElement> records, TypeElement last) {
    return Stream.concat(records.stream(), Stream.of(last)).toList();
  }

  // Kotlin writes no accessor for a private property, so such a record cannot be taken apart.
  private static boolean lacksAnAccessor(TypeElement record) {
    return Mirrors.has(record, Api.KOTLIN_METADATA)
        && record.getRecordComponents().stream().anyMatch(field -> field.getAccessor() == null);
  }

  private boolean has(TypeElement record, Property property) {
    return switch (property) {
      case IMPLEMENTS_BUNDLE ->
          record.getInterfaces().stream().anyMatch(type -> Mirrors.is(type, Api.BUNDLE));
      case HAS_UNIQUE_INDEX -> hasUniqueIndex(record);
      case HAS_OWN_CONSTRUCTOR -> hasOwnConstructor(record);
      case HAS_OWN_EQUALS -> hasOwnEquals(record);
      case IS_SINGLETON -> false;
    };
  }

  // Lombok adds a null check to the constructor, which still looks implicit to a processor.
  private static boolean refusesNull(TypeElement record, String field) {
    return record.getEnclosedElements().stream()
        .anyMatch(
            member ->
                member.getSimpleName().contentEquals(field)
                    && Mirrors.has(member, LOMBOK_NON_NULL));
  }

  private static boolean hasUniqueIndex(TypeElement record) {
    return Mirrors.flag(record, Api.INDEXED, "unique")
        || record.getEnclosedElements().stream()
            .anyMatch(member -> Mirrors.flag(member, Api.INDEXED, "unique"));
  }

  // javac 17 reports the methods that it adds to a record as explicit, so they are recognised by
  // their form: they are final, have no annotation, and equals comes straight after hashCode.
  private static boolean hasOwnEquals(TypeElement record) {
    ExecutableElement previous = null;
    for (ExecutableElement method : ElementFilter.methodsIn(record.getEnclosedElements())) {
      if (method.getSimpleName().contentEquals("equals") && !method.getParameters().isEmpty()) {
        return previous == null
            || !previous.getSimpleName().contentEquals("hashCode")
            || !isFinalAndUnannotated(previous)
            || !isFinalAndUnannotated(method)
            || !method.getParameters().get(0).getSimpleName().contentEquals("o");
      }
      previous = method;
    }
    return true;
  }

  private static boolean isFinalAndUnannotated(ExecutableElement method) {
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

  // Eclipse's compiler reports every record constructor as explicit. Only its internal binding
  // shows which ones it added.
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
