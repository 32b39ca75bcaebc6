package dev.weft.internal.value;

import dev.weft.App;
import dev.weft.Catalog;
import dev.weft.Commands;
import dev.weft.EventWriter;
import dev.weft.History;
import dev.weft.Index;
import dev.weft.Links;
import dev.weft.Lookup;
import dev.weft.Observer;
import dev.weft.Prefab;
import dev.weft.Query;
import dev.weft.Selection;
import dev.weft.Snapshot;
import dev.weft.Sources;
import dev.weft.Space;
import dev.weft.WeftException;
import dev.weft.World;
import dev.weft.internal.base.ClassMap;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** What one world knows about copying and hashing values: their shapes, and users' own ways. */
public final class Values {
  /** How deeply values may nest inside one component, resource, event or local. */
  public static final int DEEPEST = 500;

  /** A user's way to copy, and perhaps to hash, a type and its subtypes. */
  record Custom(Class<?> type, UnaryOperator<Object> copy, @Nullable ToLongFunction<Object> hash) {}

  /**
   * How the instances of one class are treated.
   *
   * @param outside whether they are no part of the state, and so are shared and not hashed
   * @param salt what tells the class from others in a hash
   * @param form how their parts are hashed, if they hold objects that a hash follows
   * @param table set if the class is a library's flat hash table
   * @param lookups set if the class can be asked whether a copy has kept its elements
   * @param standIn set if a library's class is hashed and printed as something other than its
   *     fields
   */
  record Treatment(
      Shape shape,
      boolean outside,
      @Nullable Custom custom,
      long salt,
      @Nullable HashForm form,
      @Nullable LibraryTable table,
      @Nullable MembershipChecks lookups,
      @Nullable StandIn<Object, Object> standIn) {
    /** What has the parts that {@link #form} speaks of. */
    Object content(Object value) {
      return standIn == null ? value : List.of(standIn.to().apply(value));
    }
  }

  // A local or a resource may hold these, but they are not state: copies share them.
  private static final List<Class<?>> HANDLES =
      List.of(
          World.class,
          App.class,
          Selection.class,
          Query.class,
          Lookup.class,
          Index.class,
          Links.class,
          Sources.class,
          Space.class,
          Commands.class,
          EventWriter.class,
          Observer.Subscription.class,
          Prefab.class,
          Catalog.class,
          Snapshot.class,
          History.class);

  public final Shapes shapes = new Shapes();
  private final Predicate<Class<?>> isTransient;
  private final List<Custom> customs = new ArrayList<>();
  private final Map<Class<?>, StandIn<Object, Object>> standIns = new HashMap<>();
  private ClassMap<Treatment> treatments = new ClassMap<>();

  public Values(Predicate<Class<?>> isTransient) {
    this.isTransient = isTransient;
  }

  /**
   * Sets how a type is copied and hashed. Of several that fit a value, the latest counts.
   *
   * <p>A {@link StandIn} says what counts in the hash of exactly that class. It makes the copies
   * only if no constructor lets the fields be copied, since those keep cycles, sharing and order.
   */
  @SuppressWarnings("unchecked") // A stand-in is given only values of its class.
  public <T> void register(
      Class<T> type, UnaryOperator<T> copy, @Nullable ToLongFunction<? super T> hash) {
    if (copy instanceof StandIn<?, ?> standIn) {
      standIns.put(type, (StandIn<Object, Object>) standIn);
      if (shapes.of(type).constructible()) {
        forget();
        return;
      }
    }
    customs.add(
        0,
        new Custom(
            type,
            value -> copy.apply(type.cast(value)),
            hash == null ? null : value -> hash.applyAsLong(type.cast(value))));
    forget();
  }

  /** Call it when another type has become transient. */
  public void forget() {
    treatments = new ClassMap<>();
  }

  /** Whether a class is a way into a world, rather than data. */
  boolean isHandle(Class<?> type) {
    return HANDLES.stream().anyMatch(handle -> handle.isAssignableFrom(type));
  }

  /** Whether instances of a class are no part of the state. */
  public boolean isOutside(Class<?> type) {
    return treatment(type).outside();
  }

  /** Whether a user has said how to copy this type. */
  public boolean hasCopier(Class<?> type) {
    return treatment(type).custom() != null;
  }

  Treatment treatment(Class<?> type) {
    Treatment known = treatments.get(type);
    return known != null ? known : decide(type);
  }

  private synchronized Treatment decide(Class<?> type) {
    Treatment treatment = treatments.get(type);
    if (treatment == null) {
      treatment = describe(type);
      treatments.add(type, treatment);
    }
    return treatment;
  }

  private Treatment describe(Class<?> type) {
    Shape shape = shapes.of(type);
    Custom custom =
        customs.stream().filter(c -> c.type().isAssignableFrom(type)).findFirst().orElse(null);
    boolean outside = isTransient.test(type) || isHandle(type);
    boolean looksInside = !outside && (custom == null || custom.hash() == null);
    boolean isObject = looksInside && shape.kind() == Shape.Kind.OBJECT;
    MembershipChecks lookups = isObject ? MembershipChecks.of(shape) : null;
    boolean hidesElements =
        lookups != null && lookups.writesItself() && MembershipChecks.isContainer(type);
    StandIn<Object, Object> standIn = looksInside ? standIns.get(type) : null;
    HashForm form = standIn != null ? HashForm.SEQUENCE : formOf(shape, hidesElements);
    return new Treatment(
        shape,
        outside,
        custom,
        Hasher.text(shape.name),
        looksInside ? form : null,
        isObject ? LibraryTable.of(shape) : null,
        custom == null ? lookups : null,
        standIn);
  }

  private static @Nullable HashForm formOf(Shape shape, boolean hidesElements) {
    Class<?> type = shape.type();
    HashForm ofContainer =
        Map.class.isAssignableFrom(type)
            ? HashForm.MAP
            : Set.class.isAssignableFrom(type) ? HashForm.SET : HashForm.SEQUENCE;
    return switch (shape.kind()) {
      case RECORD, OBJECT -> hidesElements ? ofContainer : HashForm.FIELDS;
      case COLLECTION, MAP, OPTIONAL -> ofContainer;
      case ARRAY -> shape.element().nullable() ? HashForm.SEQUENCE : null;
      default -> null;
    };
  }

  boolean hasCustoms() {
    return !customs.isEmpty();
  }

  static WeftException tooDeep(String holder) {
    return new WeftException(
        "value-too-deep",
        holder + " nests values more than " + DEEPEST + " deep.",
        "Keep a long chain in a list or an array, or give its type a copier: world.registerCopier.");
  }
}
