package extras;

import dev.weft.App;
import dev.weft.Component;
import dev.weft.EcsSystem;
import dev.weft.Phase;
import dev.weft.Res;
import dev.weft.World;
import dev.weft.gdx.GdxInput;
import dev.weft.gdx.GdxInputPlugin;
import dev.weft.inspector.Inspector;
import dev.weft.net.Connection;
import dev.weft.net.NetClient;
import dev.weft.net.NetServer;
import dev.weft.net.Protocol;
import dev.weft.save.SaveFormat;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;

/** Uses every module beside the core: takes a key press, saves, replicates and serves the page. */
public final class Main {
  private static final int KEY = 62;

  @Component
  record Height(int metres) {}

  private Main() {}

  @EcsSystem
  static Height climb(Height height, Res<GdxInput> input) {
    return new Height(height.metres() + (input.get().held(KEY) ? 1 : 0));
  }

  public static void main(String[] args) throws IOException {
    GdxInputPlugin keys = new GdxInputPlugin();
    Inspector inspector = new Inspector().port(0).announce(uri -> {});
    try (App app = new App().add(keys).add(inspector).add(Phase.FIXED, MainSystems.climb())) {
      app.world().spawn(new Height(0));
      keys.keyDown(KEY);
      app.step(3);

      SaveFormat format = SaveFormat.builder().version(1).saved(Height.class).build();
      for (String name : List.of("world.json", "world.bin")) {
        format.save(app.world(), Path.of(name));
        World loaded = new World();
        format.load(loaded, Path.of(name));
        Height height = loaded.get(loaded.query(Height.class).single(), Height.class);
        check(height.metres() == 3, name + " holds " + height);
      }

      Protocol protocol = Protocol.builder().replicate(Height.class).build();
      NetServer<String> server = new NetServer<String>(app, protocol).onConnect(Connection::seeAll);
      App remote = new App();
      NetClient client = new NetClient(remote, protocol);
      for (int i = 0; i < 2; i++) {
        client.send(packet -> server.receive("client", packet));
        server.send((address, packet) -> client.receive(packet));
      }
      client.update();
      check(remote.world().query(Height.class).count() == 1, "the client has " + remote.world());

      try (InputStream page = inspector.uri().toURL().openStream()) {
        String html = new String(page.readAllBytes(), StandardCharsets.UTF_8);
        check(html.contains("<title>"), "the inspector served " + html);
      }
    }
    System.out.println("extras ok");
  }

  private static void check(boolean holds, String otherwise) {
    if (!holds) {
      throw new AssertionError(otherwise);
    }
  }
}
