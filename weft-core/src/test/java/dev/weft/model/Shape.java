package dev.weft.model;

import dev.weft.Component;
import java.util.List;

/** A component with variants. */
@Component
sealed interface Shape {
  List<Class<?>> VARIANTS = List.of(Circle.class, Square.class, Line.class);

  record Circle(int n) implements Shape {}

  record Square(int n) implements Shape {}

  record Line(int n) implements Shape {}

  static Shape of(int n) {
    return switch (n % 3) {
      case 0 -> new Circle(n);
      case 1 -> new Square(n);
      default -> new Line(n);
    };
  }
}
