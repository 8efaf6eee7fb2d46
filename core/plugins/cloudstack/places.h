#pragma once

#include "core/plugins/cloud/place.h"
#include "core/plugins/cloudstack/logins.h"

// Where each instance's resources are: at which address, and in which project or account.

namespace cyano::cloudstack {

/// Whether it has made, ordered or borrowed something.
bool holdsAnything(const model::Instance &instance);

Step<cloud::Place> placeOf(Client &client);

/// An instance, and a login with which it is reached.
struct Visit
{
    QString instanceId;
    Client *client = nullptr;
};

/// For an instance that no task concerns: the login with which it would be made now. Null if it has none.
Client *usualClient(const Members &members, Clients &clients, const model::Instance &instance);

/// The pre-flight's errors about logins that fail, or that lead elsewhere than to their instance's resources.
Step<Diagnostics> checkPlaces(const engine::Survey &survey, QList<Visit> visits);
/// Fails unless the operation's instance may be acted on through this client, and records its place.
Step<> enterPlace(engine::Call &call, Clients &clients, Client &client);
/// Forgets the place of the operation's instance if it holds nothing.
Result<> leavePlace(engine::Call &call);

} // namespace cyano::cloudstack
