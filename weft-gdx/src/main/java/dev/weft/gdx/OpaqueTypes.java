package dev.weft.gdx;

import com.badlogic.gdx.assets.AssetManager;
import com.badlogic.gdx.audio.Music;
import com.badlogic.gdx.audio.Sound;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.graphics.GLTexture;
import com.badlogic.gdx.graphics.Mesh;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.g2d.Animation;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.graphics.g2d.BitmapFontCache;
import com.badlogic.gdx.graphics.g2d.GlyphLayout;
import com.badlogic.gdx.graphics.g2d.NinePatch;
import com.badlogic.gdx.graphics.g2d.ParticleEffect;
import com.badlogic.gdx.graphics.g2d.ParticleEmitter;
import com.badlogic.gdx.graphics.g2d.PolygonRegion;
import com.badlogic.gdx.graphics.g2d.PolygonSprite;
import com.badlogic.gdx.graphics.g2d.SpriteCache;
import com.badlogic.gdx.graphics.g2d.TextureAtlas;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.graphics.g3d.Model;
import com.badlogic.gdx.graphics.g3d.ModelBatch;
import com.badlogic.gdx.graphics.g3d.ModelInstance;
import com.badlogic.gdx.graphics.glutils.GLFrameBuffer;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import com.badlogic.gdx.graphics.glutils.ShapeRenderer;
import com.badlogic.gdx.maps.Map;
import com.badlogic.gdx.maps.MapLayer;
import com.badlogic.gdx.maps.MapObject;
import com.badlogic.gdx.maps.MapRenderer;
import com.badlogic.gdx.maps.tiled.TiledMapTile;
import com.badlogic.gdx.math.Interpolation;
import com.badlogic.gdx.scenes.scene2d.Action;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.Stage;
import com.badlogic.gdx.scenes.scene2d.ui.Skin;
import com.badlogic.gdx.scenes.scene2d.utils.Drawable;
import com.badlogic.gdx.utils.I18NBundle;
import com.badlogic.gdx.utils.viewport.Viewport;
import java.util.ArrayList;
import java.util.List;

/**
 * The classes of libGDX that stand for assets, native objects or what is on the screen. {@code
 * Disposable} is not one of them, since a game's own state may implement it.
 */
final class OpaqueTypes {
  private static final List<Class<?>> CORE =
      List.of(
          AssetManager.class,
          Music.class,
          Sound.class,
          FileHandle.class,
          Camera.class,
          GLTexture.class,
          Mesh.class,
          Pixmap.class,
          Animation.class,
          Batch.class,
          BitmapFont.class,
          BitmapFontCache.class,
          GlyphLayout.class,
          NinePatch.class,
          ParticleEffect.class,
          ParticleEmitter.class,
          PolygonRegion.class,
          PolygonSprite.class,
          SpriteCache.class,
          TextureAtlas.class,
          TextureRegion.class,
          Model.class,
          ModelBatch.class,
          ModelInstance.class,
          GLFrameBuffer.class,
          ShaderProgram.class,
          ShapeRenderer.class,
          Map.class,
          MapLayer.class,
          MapObject.class,
          MapRenderer.class,
          TiledMapTile.class,
          Interpolation.class,
          Action.class,
          Actor.class,
          Stage.class,
          Skin.class,
          Drawable.class,
          I18NBundle.class,
          Viewport.class);

  /** Box2D is a jar of its own, which a game need not have. */
  private static final List<String> BOX2D =
      List.of(
          "Body",
          "Box2DDebugRenderer",
          "Contact",
          "ContactImpulse",
          "Fixture",
          "Joint",
          "Manifold",
          "Shape",
          "World");

  private OpaqueTypes() {}

  static List<Class<?>> all() {
    List<Class<?>> all = new ArrayList<>(CORE);
    ClassLoader loader = OpaqueTypes.class.getClassLoader();
    for (String name : BOX2D) {
      try {
        // Initialising World would load the native library.
        all.add(Class.forName("com.badlogic.gdx.physics.box2d." + name, false, loader));
      } catch (ClassNotFoundException absent) {
        // The game has no Box2D, or a shrinker has removed this class.
      }
    }
    return all;
  }
}
