package dev.weft.internal.value;

import static dev.weft.internal.value.Copy.same;

import dev.weft.internal.spi.Failures;
import java.io.Externalizable;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The questions that a class outside the platform answers about its elements. Copying its fields
 * goes wrong if it places elements by their hash codes or keeps them in transient fields, so the
 * copy is asked what the original is asked, and is refused if it answers otherwise.
 *
 * @param searches methods such as {@code contains}, if the class keeps objects in an array
 * @param size its method of that name, if the elements may be in transient fields
 * @param writesItself whether it has its own serialised form, as those that do so have
 */
record MembershipChecks(List<Method> searches, @Nullable Method size, boolean writesItself) {
  /** A search may take linear time, so only so many elements are sought. */
  private static final int SAMPLE = 64;

  /** From a table to an array, to a bucket, to its array, to an entry, to the key. */
  private static final int DEEPEST_KEY = 5;

  /** Returns null if there is nothing to ask. */
  static @Nullable MembershipChecks of(Shape shape) {
    Class<?> type = shape.type();
    List<Method> searches = new ArrayList<>();
    if (shape.members().stream()
        .anyMatch(member -> Object[].class.isAssignableFrom(member.field().type()))) {
      searches.addAll(methods(type, List.of("contains", "containsKey", "has"), 1));
      searches.removeIf(
          search ->
              search.getReturnType() != boolean.class
                  || search.getParameterTypes()[0].isPrimitive());
    }
    Method size = null;
    boolean writesItself = false;
    if (!shape.transients.isEmpty()) {
      writesItself =
          Externalizable.class.isAssignableFrom(type)
              || !methods(type, List.of("writeObject"), 1).isEmpty();
      if (writesItself || isContainer(type)) {
        size = methods(type, List.of("size"), 0).stream().findFirst().orElse(null);
      }
    }
    return searches.isEmpty() && size == null
        ? null
        : new MembershipChecks(searches, size, writesItself);
  }

  static boolean isContainer(Class<?> type) {
    return Collection.class.isAssignableFrom(type) || Map.class.isAssignableFrom(type);
  }

  /** The instance methods of a class outside the platform, by name and number of parameters. */
  static List<Method> methods(Class<?> type, List<String> names, int parameters) {
    List<Method> found = new ArrayList<>();
    for (Class<?> owner = type; !Reflect.isPlatform(owner); owner = owner.getSuperclass()) {
      try {
        found.addAll(List.of(owner.getDeclaredMethods()));
      } catch (NoClassDefFoundError namesAnAbsentLibrary) {
        return List.of();
      }
    }
    found.removeIf(
        method ->
            !names.contains(method.getName())
                || method.getParameterCount() != parameters
                || Modifier.isStatic(method.getModifiers())
                || !Reflect.opens(method));
    found.sort(Comparator.comparing(Method::toString));
    return found;
  }

  static @Nullable Object call(Method method, Object target, @Nullable Object... arguments) {
    try {
      return method.invoke(target, arguments);
    } catch (InvocationTargetException e) {
      throw Failures.rethrow(Objects.requireNonNullElse(e.getCause(), e));
    } catch (IllegalAccessException e) {
      throw Failures.rethrow(e);
    }
  }

  static boolean finds(Method search, Object target, Object key) {
    try {
      return Boolean.TRUE.equals(call(search, target, key));
    } catch (RuntimeException notItsKindOfKey) {
      return false;
    }
  }

  /** Refuses a copy that has lost elements. */
  void verify(Copy copy, Copier copier) {
    if (size != null && !keepsElements(copy, size)) {
      throw copy.refusal("keeps its elements in transient fields");
    }
    if (!copy.fillable || searches.isEmpty()) {
      return;
    }
    @Nullable Object[] before = copy.originalParts();
    boolean lost = losesKey(copy, copier);
    // A search may count its calls or cache its answer, so such changes to fields are undone.
    List<Shape.Member> members = copy.shape().members();
    for (int i = 0; i < before.length; i++) {
      Object now = members.get(i).get(copy.original);
      if (members.get(i).shape().nullable()
          ? !same(now, before[i])
          : !Objects.equals(now, before[i])) {
        members.get(i).set(copy.original, before[i]);
      }
    }
    ObjectCopies.refill(copy);
    if (lost) {
      throw copy.refusal("would no longer find its keys, whose hash codes change in a copy");
    }
  }

  private boolean keepsElements(Copy copy, Method count) {
    Object made = copy.made();
    if (same(made, copy.original)) {
      return !writesItself;
    }
    try {
      return Objects.equals(call(count, made), call(count, copy.original))
          && (!isContainer(made.getClass()) || present(made) == present(copy.original));
    } catch (RuntimeException lacksItsFields) {
      return false;
    }
  }

  private static long present(Object container) {
    return Arrays.stream(Containers.parts(container)).filter(Objects::nonNull).count();
  }

  private boolean losesKey(Copy copy, Copier copier) {
    List<Object> level = List.of(copy.original);
    for (int depth = 0; depth < DEEPEST_KEY && !level.isEmpty(); depth++) {
      level = changedParts(level, copier);
      boolean found = false;
      for (Object key : level) {
        for (Method search : searches) {
          if (search.getParameterTypes()[0].isInstance(key) && finds(search, copy.original, key)) {
            found = true;
            if (!finds(search, copy.made(), copier.counterpart(key))) {
              return true;
            }
          }
        }
      }
      if (found) {
        break;
      }
    }
    return false;
  }

  /** A sample of what some objects hold, of those parts that are others in the copy. */
  private static List<Object> changedParts(List<Object> holders, Copier copier) {
    List<Object> changed = new ArrayList<>();
    for (Object holder : holders) {
      Copy copy = copier.find(holder);
      if (copy == null || copy.parts.length == 0) {
        continue;
      }

      int end = changed.size() + Math.max(2, SAMPLE / holders.size());
      for (Object part : copy.originalParts()) {
        // Empty buckets would use up the sample before it reached a key.
        boolean empty = part instanceof Object[] bucket && bucket.length == 0;
        if (part != null
            && !empty
            && changed.size() < end
            && !same(copier.counterpart(part), part)) {
          changed.add(part);
        }
      }
    }
    return changed;
  }
}
