package dev.weft.net;

import dev.weft.Described;

/**
 * Gives an entity to a client, which then always sees it, may send input for it, gets its
 * owner-only components, and predicts it. Insert it on the server. It is always replicated.
 *
 * @param client the client's {@link Connection#id}; one that no client has, such as 0, is nobody's
 */
@Described
public record Owner(int client) {}
