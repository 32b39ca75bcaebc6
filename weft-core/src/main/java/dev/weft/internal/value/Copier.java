package dev.weft.internal.value;

import static dev.weft.internal.value.Copy.PENDING;
import static dev.weft.internal.value.Copy.same;

import dev.weft.Clock;
import dev.weft.Entity;
import dev.weft.Rng;
import dev.weft.WeftException;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * One deep copy of any number of values, which behaves as they do or else is refused. What cannot
 * change is shared, and an object that is reached twice is copied once.
 *
 * <p>The walk is depth first. An array, a collection or an object with a constructor that takes
 * nothing is made empty and then filled, so a cycle can point at it. A record can only be made from
 * its finished parts. A cycle that reaches one too early gets {@link Copy#PENDING}, and the nearest
 * holder that can be filled is filled again once the record exists.
 *
 * <p>When the walk is over, {@link CopyCheck} undoes what users' constructors did to the copies,
 * and files again the keys that a table was given before they were whole.
 *
 * <p>Some facts show only after a copy has been handed out, such as that a view shows a map which
 * is met later. They go into {@link CopyHints}, and the whole copy is then made again.
 */
public final class Copier {
  final Values values;
  final CopyHints hints;
  final ObjectCopies objects = new ObjectCopies(this);
  final ContainerCopies containers = new ContainerCopies(this);
  final ViewCopies views = new ViewCopies(this);
  final HiddenReferences hidden = new HiddenReferences();
  final StandInCopies standIns = new StandInCopies(this);
  final CopyCheck check = new CopyCheck(this);

  private final @Nullable UnaryOperator<Entity> remap;
  private final IdentityHashMap<Object, Copy> copies = new IdentityHashMap<>(4);

  /** The copies that have been made, each after its parts unless they are in a cycle. */
  private final List<Copy> finished = new ArrayList<>();

  /** Those that could not be made for want of a part, and are tried again when next reached. */
  private final List<Copy> blocked = new ArrayList<>();

  /** Those that were made, and still lack a part. */
  private final List<Copy> unfilled = new ArrayList<>();

  private String holder = "";
  private int depth;
  private int remapped;

  private Copier(Values values, @Nullable UnaryOperator<Entity> remap, CopyHints hints) {
    this.values = values;
    this.remap = remap;
    this.hints = hints;
  }

  /**
   * Runs {@code work}, which asks a copier for copies, and returns its result once those are whole.
   * The work may be run again with a new copier, so it must do nothing else.
   *
   * @param remap what every entity is passed through, if anything
   * @param settled the copies of some objects, decided in advance
   */
  public static <T> T run(
      Values values,
      @Nullable UnaryOperator<Entity> remap,
      Map<Object, Object> settled,
      Function<Copier, T> work) {
    CopyHints hints = new CopyHints();
    while (true) {
      int known = hints.count();
      Copier copier = new Copier(values, remap, hints);
      settled.forEach(copier::substitute);
      hints.earlyRecords().forEach(record -> copier.copy(record.original, record.holder));
      T result = work.apply(copier);
      copier.views.findOwners(copier.finished);
      if (hints.count() == known) {
        copier.check.complete(copier.finished);
        return result;
      }
    }
  }

  private void substitute(Object value, Object made) {
    Copy copy = new Copy(value, values.treatment(value.getClass()), holder);
    copy.made = made;
    copy.inProgress = false;
    copies.put(value, copy);
  }

  /** For each copy made of an {@link Rng} or a {@link Clock}, its original. */
  public Map<Object, Object> sources() {
    return standIns.sources;
  }

  /** Copies a value; {@code holder} names it in an error, as in "The resource Level". */
  public Object copy(Object value, String holder) {
    this.holder = holder;
    Object made = Objects.requireNonNull(copy(value));
    requireMade(value, made);
    while (!unfilled.isEmpty()) {
      supplyPendingParts(unfilled.remove(unfilled.size() - 1));
    }
    return made;
  }

  private void supplyPendingParts(Copy copy) {
    @Nullable Object[] originals = copy.originalParts();
    for (int i = 0; i < originals.length; i++) {
      if (same(copy.parts[i], PENDING)) {
        copy.parts[i] = copy(originals[i]);
        requireMade(originals[i], copy.parts[i]);
      }
    }
    refill(copy);
  }

  private void requireMade(@Nullable Object value, @Nullable Object made) {
    if (same(made, PENDING)) {
      throw Objects.requireNonNull(copies.get(value))
          .refusal("is in a cycle of which no object can be made first and filled in later");
    }
  }

  /** Returns the copy of a part of a value, or {@link Copy#PENDING}. */
  @Nullable Object copy(@Nullable Object value) {
    if (value == null) {
      return null;
    }
    if (remap != null && value instanceof Entity entity) {
      Entity twin = remap.apply(entity);
      remapped += twin.equals(entity) ? 0 : 1;
      return twin;
    }
    Values.Treatment treatment = values.treatment(value.getClass());
    if (isShared(treatment)) {
      return value;
    }
    Copy known = copies.get(value);
    if (known == null) {
      return make(new Copy(value, treatment, holder));
    }
    known.aliased = true;
    if (known.inProgress) {
      check.doubtKeys();
    }
    return known.made();
  }

  /** Whether the instances of a class stand for themselves in a copy. */
  boolean isShared(Values.Treatment treatment) {
    Shape shape = treatment.shape();
    boolean mayHoldEntities =
        shape.kind() == Shape.Kind.RECORD || shape.kind() == Shape.Kind.OBJECT;
    return (shape.immutable() && (remap == null || !mayHoldEntities))
        || treatment.outside()
        || shape.kind() == Shape.Kind.ENUM;
  }

  private Object make(Copy copy) {
    copies.put(copy.original, copy);
    if (++depth > Values.DEEPEST) {
      throw Values.tooDeep(holder);
    }
    Values.Custom custom = copy.treatment.custom();
    Object made = custom == null ? byShape(copy) : byUser(copy, custom);
    depth--;
    copy.inProgress = false;
    if (same(made, PENDING)) {
      blocked.add(copy);
      return made;
    }
    copy.made = made;
    finished.add(copy);
    if (copy.fillable && copy.hasPendingPart()) {
      unfilled.add(copy);
    }
    if (copy.aliased && !blocked.isEmpty()) {
      blocked.forEach(waiting -> copies.remove(waiting.original));
      blocked.clear();
    }
    return made;
  }

  /** Copies what a view shows. The two count as one level of nesting, as they do in a hash. */
  @Nullable Object copyAtSameDepth(Object value) {
    depth--;
    Object made = copy(value);
    depth++;
    return made;
  }

  private static Object byUser(Copy copy, Values.Custom custom) {
    Object made = custom.copy().apply(copy.original);
    Class<?> type = copy.shape().type();
    // Platform collections are rightly copied to other classes of the same behaviour.
    if (made == null
        || !(type.isInstance(made)
            || Reflect.isPlatform(type)
            || KotlinClasses.isContainer(type))) {
      throw copy.refusal("has a copier that returned " + (made == null ? null : made.getClass()));
    }
    return made;
  }

  private Object byShape(Copy copy) {
    return switch (copy.shape().kind()) {
      case RECORD -> objects.record(copy);
      case OBJECT -> objects.object(copy);
      case ARRAY -> array(copy);
      case COLLECTION, MAP -> containers.copy(copy);
      case OPTIONAL -> optional((Optional<?>) copy.original);
      case STAND_IN -> standIns.copy(copy);
      case OPEN -> copy.original; // A bare Object has no state.
      default -> throw copy.refusal("may change, and whose fields are out of reach");
    };
  }

  private Object optional(Optional<?> value) {
    Object content = copy(value.orElse(null));
    return same(content, PENDING) ? PENDING : Optional.ofNullable(content);
  }

  private Object array(Copy copy) {
    Class<?> element = copy.shape().type().getComponentType();
    Object made = Array.newInstance(element, Array.getLength(copy.original));
    copy.made = made;
    copy.fillable = true;
    if (!element.isPrimitive()) {
      copy.parts = copyEach(Containers.parts(copy.original));
    }
    refill(copy);
    return made;
  }

  /** Fills a new container with the parts of a read-only one, and has it checked as any other. */
  void fillBehind(Copy readOnly, Object container) {
    Copy behind = new Copy(container, values.treatment(container.getClass()), readOnly.holder);
    behind.made = container;
    behind.parts = readOnly.parts;
    behind.fillable = true;
    refill(behind);
    finished.add(behind);
  }

  /** Replaces each element of an array by its copy, and returns the array. */
  @Nullable Object[] copyEach(@Nullable Object[] parts) {
    for (int i = 0; i < parts.length; i++) {
      parts[i] = copy(parts[i]);
    }
    return parts;
  }

  /** Makes a fillable copy hold its parts, whatever it holds now. */
  void refill(Copy copy) {
    switch (copy.shape().kind()) {
      case OBJECT -> ObjectCopies.refill(copy);
      case ARRAY -> refillArray(copy);
      case STAND_IN -> StandInCopies.refill(copy);
      default -> containers.refill(copy);
    }
  }

  private static void refillArray(Copy copy) {
    if (copy.made() instanceof Object[]) {
      @Nullable Object[] elements = (Object[]) copy.made();
      for (int i = 0; i < elements.length; i++) {
        elements[i] = same(copy.parts[i], PENDING) ? null : copy.parts[i];
      }
    } else {
      System.arraycopy(copy.original, 0, copy.made(), 0, Array.getLength(copy.original));
    }
  }

  /** What is known of an object, if the walk has met it. */
  @Nullable Copy find(@Nullable Object original) {
    return copies.get(original);
  }

  /** What stands for an object in the copy, without copying anything more. */
  Object counterpart(Object original) {
    if (remap != null && original instanceof Entity entity) {
      return remap.apply(entity);
    }
    Copy copy = copies.get(original);
    return copy == null ? original : copy.made();
  }

  WeftException refusal(Object value, String reason) {
    return new Copy(value, values.treatment(value.getClass()), holder).refusal(reason);
  }

  /** How many entities have been replaced by others so far. */
  int remapped() {
    return remapped;
  }
}
