package dev.weft.internal.value;

import dev.weft.Component;
import dev.weft.Indexed;
import dev.weft.Relationship;
import dev.weft.Requires;
import dev.weft.Storage;
import dev.weft.WeftException;
import dev.weft.internal.spi.Unmodifiable;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What Weft knows of one class: its identity, its fields in order, how to make it and its declared
 * rules. The processor writes that for a {@code @Component} record, and reflection finds it for any
 * other class.
 *
 * @param name what stands for the class in the order of tables and in state hashes
 * @param fields the instance fields, with those of superclasses last
 * @param code the generated column, if the processor wrote this
 */
public record Descriptor(
    Class<?> type,
    String name,
    boolean isRecord,
    List<FieldAccess> fields,
    Options options,
    @Nullable Code<?> code) {
  /** An index of one field or, with none, of the whole value. */
  public record Key(@Nullable String field, boolean unique) {}

  /** What a component's annotations declare. Only a relationship has a policy. */
  public record Options(
      Storage storage,
      List<Class<?>> required,
      List<Key> indexes,
      Relationship.@Nullable Policy onTargetDespawn,
      boolean oneToOne) {}

  /** What the processor writes for a record. */
  public interface Code<T> {
    /** Null if the processor was too old to write one. */
    @Nullable Descriptor describe(Class<?> type);

    @Nullable Object field(T value, String name);

    T construct(@Nullable Object[] fields);
  }

  public static Descriptor of(Class<?> type) {
    return of(type, codeOf(type));
  }

  public static Descriptor of(Class<?> type, @Nullable Code<?> code) {
    Descriptor written = code == null ? null : code.describe(type);
    if (written != null) {
      return written;
    }
    List<FieldAccess> fields =
        Reflect.fields(type).stream().map(FieldAccess::new).collect(Unmodifiable.list());
    return new Descriptor(
        type, type.getName(), DeclaredMembers.isRecord(type), fields, annotated(type), null);
  }

  /** A new instance of the column that the processor wrote for a type, if it wrote one. */
  public static @Nullable Code<?> codeOf(Class<?> type) {
    return type.isAnnotationPresent(Component.class)
        ? Reflect.generated(type, "Column", Code.class)
        : null;
  }

  private static Options annotated(Class<?> type) {
    Component component = type.getAnnotation(Component.class);
    Requires requires = type.getAnnotation(Requires.class);
    Relationship link = type.getAnnotation(Relationship.class);
    List<Key> indexes = new ArrayList<>();
    if (type.isAnnotationPresent(Indexed.class)) {
      indexes.add(new Key(null, type.getAnnotation(Indexed.class).unique()));
    }
    for (Field field : type.getDeclaredFields()) {
      if (field.isAnnotationPresent(Indexed.class)) {
        indexes.add(new Key(field.getName(), field.getAnnotation(Indexed.class).unique()));
      }
    }
    return new Options(
        component == null ? Storage.DEFAULT : component.storage(),
        requires == null ? List.of() : List.of(requires.value()),
        indexes,
        link == null ? null : link.onTargetDespawn(),
        link != null && link.oneToOne());
  }

  /** The field of that name, or {@code unknown-field}. */
  public FieldAccess field(String wanted) {
    for (int i = 0; i < fields.size(); i++) {
      if (fields.get(i).name().equals(wanted)) {
        return fields.get(i);
      }
    }
    throw new WeftException(
        "unknown-field",
        name + " has no field \"" + wanted + "\".",
        "Name one of " + fields.stream().map(FieldAccess::name).collect(Unmodifiable.list()) + ".");
  }

  /**
   * Whether it is a record, an enum or a sealed type, whose values are taken to compare by content.
   */
  public boolean isRecordOrChoice() {
    return isRecord || type.isEnum() || DeclaredMembers.isSealed(type);
  }

  /** What makes a value from one for each of these fields, if anything does. */
  @Nullable Function<@Nullable Object[], Object> maker(List<FieldAccess> given) {
    if (code != null) {
      return code::construct;
    }
    if (KotlinClasses.isSingleton(type)) {
      Object only = KotlinClasses.instanceOf(type);
      return ignored -> only;
    }
    Constructor<?> constructor =
        Reflect.constructor(
            type, given.stream().map(FieldAccess::type).collect(Unmodifiable.list()));
    return constructor == null ? null : values -> Reflect.create(constructor, values);
  }

  /** What makes the value that {@code @Requires} gives this type, or {@code no-default}. */
  public Supplier<?> defaults() {
    Constructor<?> blank = Reflect.constructor(type, List.of());
    if (blank != null && !Reflect.isAbstract(type) && !KotlinClasses.isSingleton(type)) {
      return () -> Reflect.create(blank);
    }
    Function<@Nullable Object[], Object> maker = isRecord ? maker(fields) : null;
    if (maker == null) {
      throw new WeftException(
          "no-default",
          name + " is required by another component, but has no default.",
          "Give it a constructor without parameters, or use world.register(owner).requires.");
    }
    Object[] zeros = fields.stream().map(field -> Reflect.zero(field.type())).toArray();
    return () -> maker.apply(zeros);
  }
}
