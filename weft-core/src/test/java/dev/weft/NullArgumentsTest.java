package dev.weft;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Named.named;

import java.lang.reflect.Array;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.platform.commons.support.ReflectionSupport;

/** Calls every public method with null for one parameter, and sound values for the others. */
class NullArgumentsTest {
  record Score(int points) {}

  @Row
  interface Scored {
    Score score();
  }

  enum Mode {
    PLAY
  }

  private record Subject(Class<?> type, Function<App, Object> instance) {}

  private static final Set<String> CODES =
      Set.of("null-argument", "null-component", "null-resource", "not-an-event");

  private static final Entity FIRST = new World().spawn();

  private static <T> Named<Subject> subject(Class<T> type, Function<App, T> instance) {
    return named(type.getSimpleName(), new Subject(type, instance::apply));
  }

  /** Parameters that take each call while they are being handed out, as only then they may. */
  private static Params openParams(App app) {
    return (Params)
        Proxy.newProxyInstance(
            Score.class.getClassLoader(),
            new Class<?>[] {Params.class},
            (proxy, method, args) ->
                app.inject("test", params -> ReflectionSupport.invokeMethod(method, params, args)));
  }

  static Stream<Named<Subject>> subjects() {
    return Stream.of(
        subject(World.class, App::world),
        subject(App.class, app -> app),
        subject(Commands.class, app -> app.world().commands()),
        subject(LookupMut.class, app -> app.world().lookup(Score.class)),
        subject(LinksMut.class, app -> app.world().links(Score.class)),
        subject(Query.class, app -> app.world().rows(Scored.class)),
        subject(EntityBuilder.class, app -> app.world().builder()),
        subject(EntityEdit.class, app -> app.world().edit(FIRST)),
        subject(Registration.class, app -> app.world().register(Score.class)),
        subject(Selection.Of1.class, app -> app.world().query(Score.class)),
        subject(Selection.Of2.class, app -> app.world().query(Score.class, Name.class)),
        subject(Selection.Of3.class, app -> app.world().query(Score.class, Name.class, Mode.class)),
        subject(Params.class, NullArgumentsTest::openParams),
        subject(State.class, app -> app.state(Mode.class)),
        subject(Inbox.class, App::inbox),
        subject(History.class, app -> new History(app, 1)),
        subject(Catalog.class, app -> new Catalog().add(Prefab.named("points"))),
        subject(Prefab.class, app -> Prefab.named("coin")),
        subject(Rng.class, app -> new Rng(1)),
        subject(Phase.class, app -> Phase.FIXED),
        subject(Condition.class, app -> Condition.inState(Mode.PLAY)),
        subject(SystemDef.class, app -> Systems.sync()),
        subject(Systems.class, app -> null));
  }

  @ParameterizedTest
  @MethodSource("subjects")
  void nullIsRefusedAndChangesNothing(Subject subject) throws IllegalAccessException {
    List<String> faults = new ArrayList<>();
    int calls = 0;
    for (Method method : subject.type().getMethods()) {
      Class<?>[] types = method.getParameterTypes();
      for (int at = 0; at < types.length && !method.getName().equals("equals"); at++) {
        if (!types[at].isPrimitive()) {
          call(subject, method, at, null, faults);
          calls++;
        }
        if (types[at].isArray() && !types[at].getComponentType().isPrimitive()) {
          call(subject, method, at, Array.newInstance(types[at].getComponentType(), 1), faults);
        }
      }
    }
    assertThat(calls).isPositive();
    assertThat(faults).isEmpty();
  }

  private static void call(Subject subject, Method method, int at, Object bad, List<String> faults)
      throws IllegalAccessException {
    try (App app = new App().addState(Mode.PLAY)) {
      app.world().spawn(new Score(1));
      Object target =
          Modifier.isStatic(method.getModifiers()) ? null : subject.instance().apply(app);
      Object[] arguments =
          Stream.of(method.getParameterTypes()).map(NullArgumentsTest::sound).toArray();
      arguments[at] = bad;
      long hash = app.world().stateHash();
      try {
        method.invoke(target, arguments);
        faults.add(method + " took null at " + at);
      } catch (InvocationTargetException e) {
        if (!(e.getCause() instanceof WeftException refusal && CODES.contains(refusal.code()))) {
          faults.add(method + " with null at " + at + " threw " + e.getCause());
        }
      }
      assertThat(app.world().stateHash()).as("%s", method).isEqualTo(hash);
    }
  }

  private static Object sound(Class<?> type) {
    if (type.isPrimitive()) {
      return Array.get(Array.newInstance(type, 1), 0);
    } else if (type.isArray()) {
      return Array.newInstance(type.getComponentType(), 0);
    } else if (type == Commands.class) {
      return new World().commands();
    } else if (type.isInterface()) {
      return Proxy.newProxyInstance(
          Score.class.getClassLoader(), new Class<?>[] {type}, (proxy, method, args) -> null);
    }
    return Stream.of(
            new Score(2),
            Score.class,
            "points",
            FIRST,
            Mode.PLAY,
            Phase.FIXED,
            Prefab.named("coin"),
            new World())
        .filter(type::isInstance)
        .findFirst()
        .orElse(null);
  }
}
