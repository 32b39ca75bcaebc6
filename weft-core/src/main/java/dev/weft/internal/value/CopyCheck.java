package dev.weft.internal.value;

import static dev.weft.internal.value.Copy.same;

import dev.weft.WeftException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The last step of a copy: it mends what the walk could not get right, or else refuses. */
final class CopyCheck {
  /** A record's constructor was given one value for a field, and kept another. */
  private record Replacement(
      Copy record, Shape.Member member, @Nullable Object given, @Nullable Object kept) {}

  /** The hash that a user's copy had when it was handed to a constructor. */
  private record Handed(Copy constructed, Object part, long hash) {}

  private final Copier copier;
  private final List<Replacement> replacements = new ArrayList<>();
  private final List<Handed> handed = new ArrayList<>();
  private boolean constructorsRan;
  private boolean keysInDoubt;

  CopyCheck(Copier copier) {
    this.copier = copier;
  }

  /** Notes that a user's constructor is about to be given real copies, which it may change. */
  void constructorRuns(Copy copy) {
    constructorsRan = true;
    for (int i = 0; copier.values.hasCustoms() && i < copy.parts.length; i++) {
      Object part = copy.parts[i];
      Values.Custom custom =
          part == null ? null : copier.values.treatment(part.getClass()).custom();
      if (part != null && custom != null && custom.hash() != null) {
        handed.add(new Handed(copy, part, hash(part, copy)));
      }
    }
  }

  /** Notes that a set, a map or a queue may have filed a key which was not yet whole. */
  void doubtKeys() {
    keysInDoubt = true;
  }

  void expectAlike(
      Copy record, Shape.Member member, @Nullable Object given, @Nullable Object kept) {
    replacements.add(new Replacement(record, member, given, kept));
  }

  void complete(List<Copy> copies) {
    List<Copy> tables = new ArrayList<>();
    List<Copy> others = new ArrayList<>();
    for (Copy copy : copies) {
      if (copy.fillable && ContainerCopies.isKeyed(copy)) {
        if (constructorsRan || keysInDoubt) {
          tables.add(copy);
        }
      } else if (copy.fillable && constructorsRan) {
        copier.refill(copy);
      }
      if (copy.treatment.table() != null && copy.fillable) {
        tables.add(copy);
      } else if (copy.treatment.lookups() != null) {
        others.add(copy);
      }
    }
    refile(tables);
    others.forEach(copy -> Objects.requireNonNull(copy.treatment.lookups()).verify(copy, copier));
    for (Replacement one : replacements) {
      if (!isAlike(one)) {
        throw one.record().refusal("has a constructor that changes " + one.member().name());
      }
    }
    for (Handed one : handed) {
      if (hash(one.part(), one.constructed()) != one.hash()) {
        throw one.constructed()
            .refusal("has a constructor that changes a " + one.part().getClass().getName());
      }
    }
  }

  // A key's hash code may depend on another table, so this goes round for as long as that helps.
  private void refile(List<Copy> tables) {
    int before = Integer.MAX_VALUE;
    while (true) {
      int wrong = 0;
      for (Copy copy : tables) {
        if (!isRight(copy)) {
          wrong++;
          LibraryTable table = copy.treatment.table();
          if (table != null) {
            table.refile(copy);
          } else {
            copier.refill(copy);
          }
        }
      }
      if (wrong == 0) {
        return;
      }
      if (wrong >= before) {
        break;
      }
      before = wrong;
    }
    for (Copy copy : tables) {
      if (!isRight(copy) && !copier.containers.isValidlyReordered(copy)) {
        throw copy.refusal(
            "cannot hold its elements in the same way again, as when one was changed after it was"
                + " added");
      }
    }
  }

  private boolean isRight(Copy copy) {
    LibraryTable table = copy.treatment.table();
    return table != null ? table.findsItsKeys(copy) : ContainerCopies.holdsItsParts(copy);
  }

  private boolean isAlike(Replacement one) {
    Object given = one.given();
    Object kept = one.kept();
    if (given == null || kept == null) {
      return false;
    }
    if (!findsItsKeys(kept)) {
      return false;
    }
    boolean containers =
        (given instanceof Collection && kept instanceof Collection)
            || (given instanceof Map && kept instanceof Map);
    if (same(kept, one.member().held(one.record().original))
        || (containers && Copy.allSame(Containers.parts(given), Containers.parts(kept)))) {
      return true;
    }
    try {
      return hash(given, one.record()) == hash(kept, one.record());
    } catch (WeftException unhashable) {
      // A type with a copier and no hash function is the user's to copy, here as elsewhere.
      return given.getClass().equals(kept.getClass()) || given.equals(kept);
    }
  }

  private static boolean findsItsKeys(Object value) {
    Object keys = value instanceof Map<?, ?> map ? map.keySet() : value;
    return !(keys instanceof Set<?> set)
        || ContainerCopies.isSorted(value)
        || set.stream().allMatch(set::contains);
  }

  private long hash(Object value, Copy within) {
    return new Hasher(copier.values).hash(value, within.holder);
  }
}
