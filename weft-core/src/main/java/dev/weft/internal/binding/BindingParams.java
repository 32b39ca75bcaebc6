package dev.weft.internal.binding;

import static dev.weft.internal.spi.Arguments.given;

import dev.weft.App;
import dev.weft.Commands;
import dev.weft.Despawned;
import dev.weft.Entered;
import dev.weft.Entity;
import dev.weft.EventReader;
import dev.weft.EventWriter;
import dev.weft.Exited;
import dev.weft.Index;
import dev.weft.Links;
import dev.weft.LinksMut;
import dev.weft.Local;
import dev.weft.Lookup;
import dev.weft.LookupMut;
import dev.weft.Params;
import dev.weft.Query;
import dev.weft.ReadWorld;
import dev.weft.Removed;
import dev.weft.Res;
import dev.weft.ResMut;
import dev.weft.Selection;
import dev.weft.Sources;
import dev.weft.Space;
import dev.weft.State;
import dev.weft.Time;
import dev.weft.WeftException;
import dev.weft.World;
import dev.weft.internal.access.Queries;
import dev.weft.internal.access.Resources;
import dev.weft.internal.access.SourcesReader;
import dev.weft.internal.event.Channel;
import dev.weft.internal.event.EntityChannel;
import dev.weft.internal.event.Events;
import dev.weft.internal.event.ReadPosition;
import dev.weft.internal.query.QuerySpec;
import dev.weft.internal.query.Scope;
import dev.weft.internal.query.Scoped;
import dev.weft.internal.world.Kernel;
import dev.weft.runtime.ColumnLookup;
import dev.weft.runtime.RowQuery;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Makes the parameters of one binding, and notes in it what was taken. */
final class BindingParams implements Params, Scoped {
  private final AppServices services;
  private final Kernel kernel;
  private final Binding binding;

  BindingParams(AppServices services, Binding binding) {
    this.services = services;
    this.kernel = services.port().kernel;
    this.binding = binding;
  }

  void close() {
    binding.scope.seal();
    if (binding.role == Binding.Role.SYSTEM) {
      binding.scope.splitter = binding.output.splitter;
    }
  }

  private Binding open() {
    if (!binding.scope.isDeclaring()) {
      throw new WeftException(
          "late-declaration",
          binding.name + " asked for a parameter after it was set up.",
          "Take everything from Params before returning the system's body.");
    }
    return binding;
  }

  @Override
  public Scope scope() {
    return open().scope;
  }

  @Override
  public Time time() {
    open().tookTime = true;
    return services
        .times()
        .apply(binding.ownSpan == null ? services.timeline().span : binding.ownSpan);
  }

  @Override
  public Commands commands() {
    return open().role == Binding.Role.INJECTED
        ? services.port().world.commands()
        : binding.output.commands();
  }

  @Override
  public <R> Res<R> res(Class<R> type) {
    given(type, "type");
    return binding.require(kernel.resources.read(scope(), type));
  }

  @Override
  public <R> ResMut<R> resMut(Class<R> type) {
    given(type, "type");
    return binding.require(kernel.resources.write(scope(), type));
  }

  @Override
  public <R> Supplier<@Nullable Res<R>> optionalRes(Class<R> type) {
    given(type, "type");
    Resources.Reader<R> res = kernel.resources.read(scope(), type);
    return () -> res.isPresent() ? res : null;
  }

  @Override
  public <R> Supplier<@Nullable ResMut<R>> optionalResMut(Class<R> type) {
    given(type, "type");
    Resources.Writer<R> res = kernel.resources.write(scope(), type);
    return () -> res.isPresent() ? res : null;
  }

  @Override
  public <T> Local<T> local(Supplier<T> initial) {
    return open().local(given(initial, "initial"));
  }

  @Override
  public <E> EventReader<E> reader(Class<E> type) {
    given(type, "type");
    open();
    return reading(kernel.events.channel(type));
  }

  @Override
  public <E> EventWriter<E> writer(Class<E> type) {
    given(type, "type");
    if (open().role == Binding.Role.INJECTED) {
      Channel<E> channel = kernel.events.channelFor(type);
      return event -> channel.send(Events.requireEvent(event));
    }
    return binding.output.writer(type);
  }

  @Override
  public <T> Removed<T> removed(Class<T> type) {
    given(type, "type");
    open();

    EntityChannel channel = kernel.events.removals(type);
    services.port().forward(kernel.store.types.of(type).removals, channel);
    return new Departures<>(reading(channel));
  }

  @Override
  public Despawned despawned() {
    open();
    EntityChannel channel = kernel.events.despawns();
    services.port().forward(kernel.store.despawns, channel);
    return new Departures<>(reading(channel));
  }

  @Override
  public <R> Entered<R> entered(Class<R> row) {
    return matches(kernel.queries.specOf(given(row, "row")), true);
  }

  @Override
  public <S extends Selection<S>> Entered<S> entered(S selection) {
    return matches(Queries.specOf(given(selection, "selection")), true);
  }

  @Override
  public <R> Exited<R> exited(Class<R> row) {
    return matches(kernel.queries.specOf(given(row, "row")), false);
  }

  @Override
  public <S extends Selection<S>> Exited<S> exited(S selection) {
    return matches(Queries.specOf(given(selection, "selection")), false);
  }

  // Which components an entity has cannot change while systems run, so only values count as read.
  private <R> MatchReader<R> matches(QuerySpec spec, boolean entering) {
    Scope scope = scope();
    spec.readByFilters().forEach(type -> scope.declare(type, false, false));
    for (QuerySpec.Term term : spec.terms()) {
      if (term.via() != null && !term.optional()) {
        scope.declare(term.via(), false, false);
      }
    }
    return new MatchReader<>(
        scope, binding.tracker(spec), entering, binding.role == Binding.Role.INJECTED);
  }

  @Override
  public <P> Space<P> space(Class<P> type) {
    return kernel.rules.space(scope(), given(type, "type"));
  }

  @Override
  public <T> Links<T> links(Class<T> type) {
    return kernel.rules.links.access(scope(), given(type, "type"), false);
  }

  @Override
  public <T> LinksMut<T> linksMut(Class<T> type) {
    return kernel.rules.links.access(scope(), given(type, "type"), true);
  }

  @Override
  public <R> Sources<R> sources(Class<R> relationship) {
    return SourcesReader.create(scope(), kernel.hierarchy, given(relationship, "relationship"));
  }

  private <E> EventReader<E> reading(Channel<E> channel) {
    ReadPosition<E> cursor =
        switch (binding.phase) {
          case STARTUP, ENTER, EXIT -> channel.cursor();
          case ON_DEMAND -> channel.onDemandCursor();
          case INPUT, FIXED, UPDATE, LATE, EXTRACT, RENDER -> channel.systemCursor();
        };
    if (binding.phase.draws()) {
      cursor.markAsDrawing();
    }
    binding.readPositions.add(cursor);

    cursor.beforeRead(() -> binding.scope.checkUnsplit("reads events"));
    return cursor;
  }

  @Override
  public <S extends Enum<S>> State<S> state(Class<S> type) {
    given(type, "type");
    open().states.add(type);
    return services.states().get(type, this::checkRequest);
  }

  private void checkRequest() {
    binding.scope.checkUnsplit("requests a state");
    if (binding.role == Binding.Role.CONDITION) {
      throw new WeftException(
          "condition-writes",
          "A state was requested by " + binding.scope.subject() + ".",
          "A condition only reads. Move the request into a system.");
    }
  }

  @Override
  public World world() {
    open().exclusive = true;
    binding.output.useWorldQueue();
    return services.port().world;
  }

  @Override
  public App app() {
    world();
    return services.app();
  }

  @Override
  public ReadWorld readWorld() {
    open().readsAll = true;
    binding.scope.access.allowSpaceOf(Object.class);
    return services.port().world;
  }

  @Override
  public <A> Selection.Of1<A> query(Class<A> a) {
    return kernel.queries.select(scope(), given(a, "a"));
  }

  @Override
  public <A, B> Selection.Of2<A, B> query(Class<A> a, Class<B> b) {
    return kernel.queries.select(scope(), given(a, "a"), given(b, "b"));
  }

  @Override
  public <A, B, C> Selection.Of3<A, B, C> query(Class<A> a, Class<B> b, Class<C> c) {
    return kernel.queries.select(scope(), given(a, "a"), given(b, "b"), given(c, "c"));
  }

  @Override
  public <R> Query<R> rows(Class<R> type) {
    return RowQuery.create(scope(), given(type, "type"));
  }

  @Override
  public <T> Lookup<T> lookup(Class<T> type) {
    return ColumnLookup.of(scope(), given(type, "type"), false);
  }

  @Override
  public <T> LookupMut<T> lookupMut(Class<T> type) {
    return ColumnLookup.of(scope(), given(type, "type"), true);
  }

  @Override
  public <T> Index<T> index(Class<T> type) {
    return kernel.rules.index(scope(), given(type, "type"), null, type);
  }

  @Override
  public <K> Index<K> index(Class<?> type, String field, Class<K> key) {
    return kernel.rules.index(
        scope(), given(type, "type"), given(field, "field"), given(key, "key"));
  }

  private record Departures<T>(EventReader<Entity> reader) implements Removed<T>, Despawned {
    @Override
    public Iterable<Entity> read() {
      return reader.read();
    }

    @Override
    public boolean isEmpty() {
      return reader.isEmpty();
    }
  }
}
