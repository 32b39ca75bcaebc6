package dev.weft.model;

import dev.weft.ChildOf;
import dev.weft.Commands;
import dev.weft.EcsSystem;
import dev.weft.Entity;
import dev.weft.Links;
import dev.weft.LinksMut;
import dev.weft.Params;
import dev.weft.Phase;
import dev.weft.Rng;
import dev.weft.Sources;
import dev.weft.Systems;
import java.util.List;
import java.util.function.Consumer;

/**
 * The systems that use links and sources, and that queue commands of their own or of a callback.
 */
final class Actors {
  private static final Phase ANNOTATED = Phase.onDemand("annotated actor");
  private static final Phase LAMBDA = Phase.onDemand("lambda actor");

  private final Episode episode;
  private final Rng rng;
  private final Linking linking;
  private final Commands callback;
  private final Consumer<Commands> queueAny;
  private int queued;
  private int applied;

  Actors(Episode episode, Consumer<Commands> queueAny) {
    this.episode = episode;
    this.queueAny = queueAny;
    rng = episode.rng;
    linking = new Linking(episode);
    callback = episode.app.callbackCommands();
    LinkKind written = rng.pick(episode.linkKinds);
    Kind relationship =
        rng.pick(episode.kinds.stream().filter(kind -> kind.policy != null).toList());
    episode.app.add(ANNOTATED, ActorsSystems.annotated(this));
    episode.app.add(LAMBDA, Systems.of("actor", params -> bind(params, written, relationship)));
  }

  @EcsSystem
  @SuppressWarnings("unchecked") // Values only ever come from the kind's own factory.
  void annotated(
      LinksMut<LinkKind.Likes> likes,
      Links<LinkKind.Needs> needs,
      Sources<ChildOf> children,
      Commands commands) {
    linking.check(episode.linkKinds.get(1), needs);
    checkSources(episode.kind(ChildOf.class), children);
    act(episode.linkKinds.get(0), (LinksMut<Object>) (LinksMut<?>) likes, commands);
  }

  private Runnable bind(Params params, LinkKind written, Kind relationship) {
    LinksMut<Object> links = params.linksMut(written.erased());
    Sources<?> sources = params.sources(relationship.type);
    Commands commands = params.commands();
    return () -> {
      checkSources(relationship, sources);
      act(written, links, commands);
    };
  }

  private void checkSources(Kind kind, Sources<?> sources) {
    for (int i = 0; i < 4; i++) {
      Entity target = episode.entity();
      List<Entity> expected = episode.model.sources(target, kind);
      Comparison.same(sources.of(target), expected, kind);
      Comparison.same(sources.count(target), expected.size(), kind);
    }
  }

  private void act(LinkKind kind, LinksMut<Object> links, Commands commands) {
    linking.change(kind, links);
    linking.check(kind, links);
    commands.run(world -> episode.model.tick = world.changeTick());
    for (int i = rng.nextInt(5); i > 0; i--) {
      Commands chosen = rng.nextBoolean() ? commands : callback;
      int place = queued++;
      chosen.run(world -> Comparison.same(applied++, place, "a command's place in the queue"));
      queueAny.accept(chosen);
    }
  }

  /** Runs a system. The world's commands must have been applied. */
  void run() {
    episode.attempt(() -> episode.app.runPhase(rng.nextBoolean() ? ANNOTATED : LAMBDA));
    Comparison.same(applied, queued, "the commands applied");
    episode.applyQueued();
    episode.model.tick = episode.world.changeTick();
  }
}
