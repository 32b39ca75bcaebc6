package dev.weft;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import org.junit.jupiter.api.Test;

class UnimplementedTest {
  @Test
  void aUsersOwnImplementationIsToldWhichMethodItLacks() {
    Params own =
        (Params)
            Proxy.newProxyInstance(
                getClass().getClassLoader(),
                new Class<?>[] {Params.class},
                InvocationHandler::invokeDefault);
    assertThatThrownBy(() -> own.space(Name.class))
        .hasMessageContainingAll("not-implemented", own.getClass().getName(), "implement space.");
  }
}
