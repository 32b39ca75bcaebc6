package dev.weft.internal.value;

import static dev.weft.internal.value.Copy.PENDING;
import static dev.weft.internal.value.Copy.same;

import dev.weft.WeftException;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Copies records and plain objects. Java makes neither without running a constructor, so this gives
 * a constructor placeholders where it can, and tells the {@link CopyCheck} where it cannot.
 */
final class ObjectCopies {
  private final Copier copier;

  /** The classes whose constructors have refused placeholders. */
  private final Set<Shape> particular = new HashSet<>();

  ObjectCopies(Copier copier) {
    this.copier = copier;
  }

  static void refill(Copy copy) {
    for (int i = 0; i < copy.parts.length; i++) {
      setPart(copy, i);
    }
  }

  private static void setPart(Copy copy, int at) {
    if (!same(copy.parts[at], PENDING)) {
      copy.shape().members().get(at).set(copy.made(), copy.parts[at]);
    }
  }

  Object object(Copy copy) {
    if (copy.shape().blank != null) {
      return fillBlank(copy);
    }
    if (copyParts(copy)) {
      return copy.original;
    }
    Object made = particular.contains(copy.shape()) ? null : BlankObjects.of(copy.shape());
    if (made == null) {
      particular.add(copy.shape());
      if (!copy.shape().constructible()) {
        throw copy.refusal(
            "has neither a constructor without parameters nor one that takes its fields");
      }
      if (copy.hasPendingPart()) {
        return PENDING;
      }
      made = construct(copy);
    }
    copy.made = made;
    copy.fillable = true;
    refill(copy);
    return made;
  }

  private Object fillBlank(Copy copy) {
    Object made = Reflect.create(Objects.requireNonNull(copy.shape().blank));
    List<Runnable> redirections = redirectionsOfTransients(copy, made);
    copy.made = made;
    copy.fillable = true;
    copy.parts = copy.originalParts();
    for (int i = 0; i < copy.parts.length; i++) {
      copy.parts[i] = copier.copy(copy.parts[i]);
      setPart(copy, i);
    }
    redirections.forEach(Runnable::run);
    return made;
  }

  /**
   * A constructor may set a transient field to another field's value, or to a view of it. That
   * value is about to be replaced, and these actions make the transient field follow it.
   */
  private List<Runnable> redirectionsOfTransients(Copy copy, Object blank) {
    if (copy.shape().transients.isEmpty()) {
      return List.of();
    }
    List<Runnable> redirections = new ArrayList<>();
    for (Shape.Member follower : copy.shape().transients) {
      Object held = follower.get(blank);
      Object shown = shownBy(held);
      for (Shape.Member member : copy.shape().members()) {
        if (held != null
            && shown != null
            && same(shown, member.get(blank))
            && same(shownBy(follower.get(copy.original)), member.get(copy.original))
            && !copier.isShared(copier.values.treatment(shown.getClass()))) {
          redirections.add(() -> follow(blank, follower, member.get(blank), held));
        }
      }
    }
    return redirections;
  }

  private @Nullable Object shownBy(@Nullable Object value) {
    return value != null && ViewCopies.isView(value) ? copier.views.behind(value) : value;
  }

  private static void follow(Object made, Shape.Member field, @Nullable Object now, Object held) {
    if (now != null) {
      field.set(made, ViewCopies.isView(held) ? ViewCopies.like(held, now) : now);
    }
  }

  /** Copies the parts, and returns whether the object can never change and so may be shared. */
  private boolean copyParts(Copy copy) {
    List<Shape.Member> members = copy.shape().members();
    @Nullable Object[] parts = copy.originalParts();
    boolean constant = true;
    for (int i = 0; i < parts.length; i++) {
      Object part = parts[i];
      parts[i] = copier.copy(part);
      constant &= same(part, parts[i]) && members.get(i).field().hasModifier(Modifier.FINAL);
    }
    copy.parts = parts;
    return constant;
  }

  private Object construct(Copy copy) {
    copier.check.constructorRuns(copy);
    try {
      return Objects.requireNonNull(copy.shape().maker).apply(copy.parts);
    } catch (WeftException coded) {
      throw coded;
    } catch (RuntimeException e) {
      throw copy.refusal("has a constructor that refuses what its fields hold now: " + e, e);
    }
  }

  Object record(Copy copy) {
    int remapped = copier.remapped();
    if (copyParts(copy)) {
      return copy.original;
    }
    if (copy.hasPendingPart()) {
      return PENDING;
    }
    Object made = construct(copy);
    // Given other entities, a constructor may rightly sort them or derive other values from them.
    boolean sameArguments = remapped == copier.remapped();
    for (int i = 0; sameArguments && i < copy.parts.length; i++) {
      Shape.Member member = copy.shape().members().get(i);
      Object kept = member.held(made);
      Object given = copy.parts[i];
      if (!(member.shape().immutable() ? Objects.equals(kept, given) : same(kept, given))) {
        acceptReplacement(copy, member, given, kept);
      }
    }
    return made;
  }

  /** Deals with a constructor that kept something other than it was given, such as a copy. */
  private void acceptReplacement(
      Copy record, Shape.Member member, @Nullable Object given, @Nullable Object kept) {
    Object original = member.held(record.original);
    Copy part = copier.find(original);
    if (part == null
        || !part.fillable
        || kept == null
        || same(kept, original)
        || !kept.getClass().equals(part.made().getClass())) {
      copier.check.expectAlike(record, member, given, kept);
    } else if (part.aliased && !copier.hints.copyEarly(record)) {
      throw record.refusal(
          "has a constructor that replaces " + member.name() + ", to which others refer as well");
    } else {
      // The record's field cannot be set, so what it holds becomes the copy, and is filled later.
      part.made = kept;
    }
  }
}
