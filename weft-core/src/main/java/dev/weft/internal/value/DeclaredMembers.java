package dev.weft.internal.value;

import dev.weft.Described;
import dev.weft.WeftException;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What a class's source says of its fields and variants. A JVM's reflection tells that. Android's
 * build turns records and sealed types into plain classes, and sorts their fields by name, so there
 * it comes from what the processor wrote for {@link Described}.
 */
public final class DeclaredMembers {
  /** Whatever has been done to the program's records has been done to this one. */
  record Probe(int field) {}

  private static final Class<?> RECORD = Probe.class.getSuperclass();
  private static final boolean DESUGARED = reflectedComponents(Probe.class) == null;

  // The lists that the processor writes. The last is empty, and only a Kotlin data class has it.
  private static final int FIELDS = 0;
  private static final int VARIANTS = 1;
  private static final int DATA_CLASS = 2;

  private DeclaredMembers() {}

  /**
   * Whether a class is a record or as good as one: a described data class, or a singleton. It may
   * search for a class, so ask once for each type.
   */
  public static boolean isRecord(Class<?> type) {
    return isJavaRecord(type)
        || (Modifier.isFinal(type.getModifiers())
            && (KotlinClasses.isSingleton(type) || written(type, DATA_CLASS) != null));
  }

  public static boolean isJavaRecord(Class<?> type) {
    Class<?> parent = type.getSuperclass();
    return Modifier.isFinal(type.getModifiers())
        && parent != null
        && parent != Object.class
        && (parent == RECORD || parent.getName().equals("java.lang.Record"));
  }

  public static boolean isSealed(Class<?> type) {
    return variants(type) != null;
  }

  /** The direct subtypes of a sealed type, or null for any other. */
  static @Nullable List<Class<?>> variants(Class<?> type) {
    Class<?>[] reflected = reflectedVariants(type);
    if (reflected != null) {
      return List.of(reflected);
    }
    List<String> names = DESUGARED ? written(type, VARIANTS) : null;
    if (names == null || names.isEmpty()) {
      return null;
    }
    List<Class<?>> variants = new ArrayList<>();
    for (String name : names) {
      try {
        variants.add(Class.forName(name, false, type.getClassLoader()));
      } catch (ClassNotFoundException renamed) {
        throw new WeftException(
            "not-described",
            name + ", a variant of " + type.getName() + ", has been removed or renamed.",
            "Keep it in the rules of your shrinker.",
            renamed);
      }
    }
    return variants;
  }

  /** The names of a class's own fields in order, or null if reflection's order must do. */
  static @Nullable List<String> fieldOrder(Class<?> type) {
    if (!isJavaRecord(type)) {
      return DESUGARED ? written(type, FIELDS) : null;
    }
    if (isUndescribed(type)) {
      throw notDescribed(type);
    }
    List<String> order = reflectedComponents(type);
    return order != null ? order : written(type, FIELDS);
  }

  /** Whether a class is a record whose order of fields nothing tells. */
  static boolean isUndescribed(Class<?> type) {
    return isJavaRecord(type)
        && reflectedComponents(type) == null
        && written(type, FIELDS) == null
        && !Reflect.declared(type).isEmpty();
  }

  static WeftException notDescribed(Class<?> type) {
    return new WeftException(
        "not-described",
        "The build has turned the record "
            + type.getName()
            + " into a plain class, so the order of its fields is lost.",
        "Put @Described on it, or on a class that it is nested in, and compile it with Weft's processor.");
  }

  private static @Nullable List<String> written(Class<?> type, int list) {
    Supplier<?> members =
        Reflect.isPlatform(type) ? null : Reflect.generated(type, "_Members", Supplier.class);
    String[][] lists = members == null ? new String[0][] : (String[][]) members.get();
    return list < lists.length ? List.of(lists[list]) : null;
  }

  private static @Nullable List<String> reflectedComponents(Class<?> type) {
    try {
      RecordComponent[] components = type.getRecordComponents();
      if (components == null) {
        return null;
      }
      List<String> names = new ArrayList<>();
      for (RecordComponent component : components) {
        names.add(component.getName());
      }
      return names;
    } catch (LinkageError oldAndroid) {
      return null;
    }
  }

  private static Class<?> @Nullable [] reflectedVariants(Class<?> type) {
    try {
      return type.getPermittedSubclasses();
    } catch (LinkageError oldAndroid) {
      return null;
    }
  }
}
