package dev.weft.internal.access;

import static dev.weft.internal.spi.Arguments.given;

import dev.weft.Entity;
import dev.weft.Selection;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Gives {@link AdHoc} the typed methods of each arity. */
@SuppressWarnings({"unchecked", "NullAway"}) // The selector fetched exactly these classes.
final class Selections {
  private Selections() {}

  /** The selection whose arity is the number of classes that a selector fetches. */
  static Selection<?> of(Selector selector) {
    return switch (selector.fetched().size()) {
      case 1 -> new One<>(selector);
      case 2 -> new Two<>(selector);
      default -> new Three<>(selector);
    };
  }

  static final class One<A> extends AdHoc<Selection.Of1<A>> implements Selection.Of1<A> {
    One(Selector selector) {
      super(selector);
    }

    @Override
    public void forEach(BiConsumer<Entity, A> action) {
      given(action, "action");
      visit(
          (entity, a, b, c) -> {
            action.accept(entity, (A) a);
            return null;
          });
    }

    @Override
    public void update(BiFunction<Entity, A, @Nullable A> change) {
      given(change, "change");
      rewrite((entity, a, b, c) -> change.apply(entity, (A) a));
    }
  }

  static final class Two<A, B> extends AdHoc<Selection.Of2<A, B>> implements Selection.Of2<A, B> {
    Two(Selector selector) {
      super(selector);
    }

    @Override
    public void forEach(Of2.Action<A, B> action) {
      given(action, "action");
      visit(
          (entity, a, b, c) -> {
            action.accept(entity, (A) a, (B) b);
            return null;
          });
    }

    @Override
    public void update(Of2.Update<A, B> change) {
      given(change, "change");
      rewrite((entity, a, b, c) -> change.apply(entity, (A) a, (B) b));
    }
  }

  static final class Three<A, B, C> extends AdHoc<Selection.Of3<A, B, C>>
      implements Selection.Of3<A, B, C> {
    Three(Selector selector) {
      super(selector);
    }

    @Override
    public void forEach(Of3.Action<A, B, C> action) {
      given(action, "action");
      visit(
          (entity, a, b, c) -> {
            action.accept(entity, (A) a, (B) b, (C) c);
            return null;
          });
    }

    @Override
    public void update(Of3.Update<A, B, C> change) {
      given(change, "change");
      rewrite((entity, a, b, c) -> change.apply(entity, (A) a, (B) b, (C) c));
    }
  }
}
