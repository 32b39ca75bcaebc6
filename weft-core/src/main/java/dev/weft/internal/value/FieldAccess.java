package dev.weft.internal.value;

import java.lang.invoke.MethodHandle;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import org.jspecify.annotations.Nullable;

/** One field of a user's class. Any thread may use it. */
public final class FieldAccess {
  private final Class<?> owner;
  private final String name;
  private final Class<?> type;
  private final Descriptor.@Nullable Code<Object> code;

  // Both are found on first use. Threads that race find the same.
  private volatile @Nullable Field reflected;
  private @Nullable MethodHandle getter;

  /** A field that generated code reads. */
  @SuppressWarnings("unchecked") // It is given only values of its owner.
  public FieldAccess(
      Class<?> owner, String name, Class<?> type, Descriptor.@Nullable Code<?> code) {
    this.owner = owner;
    this.name = name;
    this.type = type;
    this.code = (Descriptor.Code<Object>) code;
  }

  FieldAccess(Field field) {
    this(field.getDeclaringClass(), field.getName(), field.getType(), null);
    reflected = field;
  }

  public String name() {
    return name;
  }

  public Class<?> type() {
    return type;
  }

  /** The field's value. That of a record comes from its accessor. */
  public @Nullable Object get(Object value) {
    if (code != null) {
      return code.field(value, name);
    }
    MethodHandle known = getter;
    if (known == null) {
      known = Reflect.getter(reflected());
      getter = known;
    }
    return Reflect.read(known, value);
  }

  /** The field's type, as it is in an instance of this type. */
  Generic typeIn(Generic instance) {
    boolean plain = code != null && !type.isArray() && type.getTypeParameters().length == 0;
    return instance.as(owner).resolve(plain ? type : reflected().getGenericType());
  }

  boolean hasModifier(int modifier) {
    return ((code != null ? Modifier.FINAL : reflected().getModifiers()) & modifier) != 0;
  }

  /**
   * For generated fields this goes by name, which works where records have become plain classes.
   */
  Field reflected() {
    Field field = reflected;
    if (field == null) {
      field =
          Reflect.declared(owner).stream()
              .filter(f -> f.getName().equals(name))
              .findAny()
              .orElseThrow();
      reflected = field;
    }
    return field;
  }
}
