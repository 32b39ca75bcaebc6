package dev.weft.internal.value;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.ObjectStreamClass;
import java.io.Serializable;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Lists the objects that a wrapper, a lambda or an inner class refers to, and makes a function anew
 * over others.
 *
 * <p>The platform closes its fields, but the serialised form of its wrappers is public. So such a
 * wrapper is written to a stream in memory, which notes each object that it refers to and writes a
 * number in its place. Only those bytes are ever read back, and no user's object is serialised.
 */
final class HiddenReferences {
  private static final class Recorder extends ObjectOutputStream {
    private final ByteArrayOutputStream bytes;
    private final Map<String, Class<?>> classes = new HashMap<>();
    private List<Object> references = new ArrayList<>();
    private boolean started;
    private boolean capturesComeNext;

    /** Whether the bytes will be read back. Otherwise null, which is quicker, does for a number. */
    private final boolean numbered;

    Recorder(ByteArrayOutputStream bytes, boolean numbered) throws IOException {
      super(bytes);
      this.bytes = bytes;
      this.numbered = numbered;
      enableReplaceObject(true);
    }

    List<Object> record(Object holder) throws IOException {
      references = new ArrayList<>();
      started = false;
      writeObject(holder);
      flush();
      return references;
    }

    @Override
    protected void annotateClass(Class<?> type) {
      classes.put(type.getName(), type);
    }

    // A lambda is written as a description, whose first field is an array of what it captures.
    @Override
    protected @Nullable Object replaceObject(Object value) {
      boolean isLambda = value.getClass().getName().equals("java.lang.invoke.SerializedLambda");
      boolean isOwnPart = !started || isLambda || capturesComeNext || value instanceof String;
      started = true;
      capturesComeNext = isLambda;
      if (isOwnPart) {
        return value;
      }
      references.add(value);
      return numbered ? new int[] {references.size() - 1} : null;
    }
  }

  private static final class Replayer extends ObjectInputStream {
    private final Recorder recorder;
    private final IdentityHashMap<Object, Object> replacements;

    Replayer(Recorder recorder, IdentityHashMap<Object, Object> replacements) throws IOException {
      super(new ByteArrayInputStream(recorder.bytes.toByteArray()));
      this.recorder = recorder;
      this.replacements = replacements;
      enableResolveObject(true);
    }

    @Override
    protected Class<?> resolveClass(ObjectStreamClass description) {
      return Objects.requireNonNull(recorder.classes.get(description.getName()));
    }

    @Override
    protected Object resolveObject(Object value) {
      if (value instanceof int[] number) {
        Object reference = recorder.references.get(number[0]);
        return replacements.getOrDefault(reference, reference);
      }
      return value;
    }
  }

  private final Map<Class<?>, List<Field>> fields = new HashMap<>();
  private @Nullable Recorder recorder;

  /** Whether a value is a comparator, or a function that one may call, rather than data. */
  static boolean isFunction(Object value) {
    Class<?> type = value.getClass();
    return value instanceof Comparator || type.isSynthetic() || type.isAnonymousClass();
  }

  /** The objects that a value refers to directly, as far as they can be found. */
  List<Object> of(Object holder) {
    if (!Reflect.isPlatform(holder.getClass())) {
      List<Object> references = new ArrayList<>();
      for (Field field : fields.computeIfAbsent(holder.getClass(), HiddenReferences::openFields)) {
        Object reference = field.getType().isPrimitive() ? null : Reflect.held(field, holder);
        if (reference != null) {
          references.add(reference);
        }
      }
      return references;
    }
    if (!(holder instanceof Serializable)) {
      return List.of();
    }
    try {
      if (recorder == null) {
        recorder = new Recorder(new ByteArrayOutputStream(), false);
      }
      recorder.reset();
      recorder.bytes.reset();
      return recorder.record(holder);
    } catch (IOException | UnsupportedOperationException refusesToBeWritten) {
      recorder = null;
      return List.of();
    }
  }

  /** The same function over other objects, or null if it cannot be made. */
  @Nullable Object rebuild(Object function, IdentityHashMap<Object, Object> replacements) {
    try {
      if (!Reflect.isPlatform(function.getClass())) {
        return construct(function, replacements);
      }
      Recorder numbered = new Recorder(new ByteArrayOutputStream(), true);
      numbered.record(function);
      return new Replayer(numbered, replacements).readObject();
    } catch (IOException | ReflectiveOperationException | RuntimeException e) {
      return null;
    }
  }

  // A lambda's constructor takes its fields in order. Any other class's fields are set afterwards.
  private static Object construct(Object function, IdentityHashMap<Object, Object> replacements)
      throws IllegalAccessException {
    Class<?> type = function.getClass();
    List<Field> unused = openFields(type);
    Constructor<?> constructor = type.getDeclaredConstructors()[0];
    Class<?>[] parameters = constructor.getParameterTypes();
    @Nullable Object[] arguments = new Object[parameters.length];
    for (int i = 0; i < arguments.length; i++) {
      Class<?> wanted = parameters[i];
      Field field = unused.stream().filter(f -> f.getType() == wanted).findFirst().orElseThrow();
      unused.remove(field);
      arguments[i] = replaced(field, function, replacements);
    }
    Object made = Reflect.create(constructor, arguments);
    if (!type.isSynthetic() && !DeclaredMembers.isJavaRecord(type)) {
      for (Field field : openFields(type)) {
        field.set(made, replaced(field, function, replacements));
      }
    }
    return made;
  }

  private static @Nullable Object replaced(
      Field field, Object holder, IdentityHashMap<Object, Object> replacements) {
    Object value = Reflect.held(field, holder);
    return value == null ? null : replacements.getOrDefault(value, value);
  }

  /** The instance fields that can be opened, with those that the compiler added. */
  private static List<Field> openFields(Class<?> type) {
    List<Field> fields = new ArrayList<>();
    for (Class<?> owner = type; !Reflect.isPlatform(owner); owner = owner.getSuperclass()) {
      Reflect.declared(owner).stream().filter(Reflect::opens).forEach(fields::add);
    }
    return fields;
  }
}
