package dev.weft.internal.rules;

import static dev.weft.internal.spi.Arguments.given;

import dev.weft.Entity;
import dev.weft.LinksMut;
import dev.weft.WeftException;
import dev.weft.internal.base.LongList;
import dev.weft.internal.query.Scope;
import dev.weft.internal.spi.Handles;
import dev.weft.internal.storage.ComponentType;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;

/** One type of link, as a system or the world's owner sees it. */
record LinkAccess<T>(Scope scope, LinkSet<T> links, boolean writable) implements LinksMut<T> {
  private int linkOf(Entity source, Entity target) {
    return links.linkOf(given(source, "source").toLong(), given(target, "target").toLong());
  }

  @Override
  public T get(Entity source, Entity target) {
    int link = linkOf(source, target);
    if (link == 0) {
      throw missing(source.toLong(), target.toLong());
    }
    return links.value(link);
  }

  private WeftException missing(long source, long target) {
    return new WeftException(
        "missing-link",
        String.format(
            "There is no %s from %s to %s.",
            ComponentType.name(links.javaType()), Entity.fromLong(source), Entity.fromLong(target)),
        "Use find or has where the link may be absent.");
  }

  @Override
  public Optional<T> find(Entity source, Entity target) {
    int link = linkOf(source, target);
    return link == 0 ? Optional.empty() : Optional.of(links.value(link));
  }

  @Override
  public boolean has(Entity source, Entity target) {
    return linkOf(source, target) != 0;
  }

  @Override
  public int count() {
    return links.count();
  }

  @Override
  public List<Entity> targets(Entity source) {
    return otherEnds(given(source, "source"), true);
  }

  @Override
  public List<Entity> sources(Entity target) {
    return otherEnds(given(target, "target"), false);
  }

  private List<Entity> otherEnds(Entity entity, boolean outgoing) {
    LongList found = new LongList();
    links.forEach(entity.toLong(), outgoing, (other, value) -> found.add(other.toLong()));
    return Handles.list(found.toArray());
  }

  @Override
  public void forEachTarget(Entity source, BiConsumer<Entity, ? super T> action) {
    links.forEach(given(source, "source").toLong(), true, given(action, "action"));
  }

  @Override
  public void forEachSource(Entity target, BiConsumer<Entity, ? super T> action) {
    links.forEach(given(target, "target").toLong(), false, given(action, "action"));
  }

  @Override
  public void set(Entity source, Entity target, T value) {
    checkWrite();
    links.set(
        given(source, "source").toLong(), given(target, "target").toLong(), given(value, "value"));
  }

  @Override
  public boolean remove(Entity source, Entity target) {
    checkWrite();
    return links.remove(given(source, "source").toLong(), given(target, "target").toLong());
  }

  private void checkWrite() {
    if (!writable) {
      throw scope.undeclaredWrite(links.javaType());
    } else if (scope.system == null || scope.guard.observers != 0) {
      scope.guard.direct("change a link");
    } else {
      scope.checkUnsplit("changes a link");
    }
  }
}
