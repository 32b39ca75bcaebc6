package dev.weft.internal.access;

import dev.weft.ChildOf;
import dev.weft.Entity;
import dev.weft.Index;
import dev.weft.Name;
import dev.weft.internal.base.LongList;
import dev.weft.internal.spi.Handles;
import dev.weft.internal.spi.IntList;
import dev.weft.internal.storage.SourceLists;
import dev.weft.internal.storage.Store;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Answers questions about relationships, the built-in hierarchy above all. Nothing here recurses.
 */
public record Hierarchy(Store store) {

  private SourceLists family() {
    return store.types.of(ChildOf.class).relationship();
  }

  /** The parent, or none. */
  public long parent(long entity) {
    int parent = store.entities.isAlive(entity) ? family().target(Handles.index(entity)) : -1;
    return parent < 0 ? Handles.NONE : store.entities.at(parent);
  }

  public List<Entity> sources(long target, Class<?> relationship) {
    SourceLists links = store.types.of(relationship).relationship();
    int first = store.entities.isAlive(target) ? links.first(Handles.index(target)) : -1;
    LongList found = new LongList();
    for (int source = first; source >= 0; source = links.next(source)) {
      found.add(store.entities.at(source));
    }
    return Handles.list(found.toArray());
  }

  public List<Entity> ancestors(long entity) {
    LongList found = new LongList();
    for (long at = parent(entity); at != Handles.NONE; at = parent(at)) {
      found.add(at);
    }
    return Handles.list(found.toArray());
  }

  public List<Entity> descendants(long entity) {
    LongList found = new LongList();
    addDescendants(entity, found, new IntList());
    return Handles.list(found.toArray());
  }

  /** Adds them to a list, depth first. The other list is empty, and is left so. */
  public void addDescendants(long entity, LongList found, IntList open) {
    SourceLists links = family();
    if (store.entities.isAlive(entity)) {
      links.pushSources(Handles.index(entity), open);
    }
    while (open.size() > 0) {
      int index = open.pop();
      found.add(store.entities.at(index));
      links.pushSources(index, open);
    }
  }

  /** Follows a path from an entity or, given null, from the roots. */
  public Optional<Entity> follow(@Nullable Entity from, String path, Index<Name> names) {
    if (from != null && !store.entities.isAlive(from.toLong())) {
      return Optional.empty();
    }
    List<Long> level = List.of(Handles.pack(from));
    for (String segment : path.split("/", -1)) {
      List<Long> next = new ArrayList<>();
      for (int i = 0; i < level.size() && !segment.isEmpty(); i++) {
        addNamed(level.get(i), new Name(segment), names, next);
      }
      level = next;
    }
    return level.stream().findFirst().map(Entity::fromLong);
  }

  // Goes through the parent's children or through the name's bearers, whichever are fewer.
  private void addNamed(long parent, Name name, Index<Name> names, List<Long> into) {
    SourceLists links = family();
    int bearers = names.count(name);
    List<Entity> found = new ArrayList<>();
    int child = parent == Handles.NONE ? -1 : links.first(Handles.index(parent));
    for (; child >= 0 && bearers-- > 0; child = links.next(child)) {
      long handle = store.entities.at(child);
      if (name.equals(store.find(handle, store.types.of(Name.class)))) {
        found.add(Entity.fromLong(handle));
      }
    }
    if (parent == Handles.NONE || child >= 0) {
      found = new ArrayList<>(names.all(name));
      found.removeIf(bearer -> parent(bearer.toLong()) != parent);
    }
    Collections.sort(found);
    found.forEach(entity -> into.add(entity.toLong()));
  }
}
