#include "core/deployment/engine/call.h"
#include "core/plugins/cloud/leftovers.h"
#include "core/plugins/openstack/lifecycle.h"
#include "core/plugins/openstack/session.h"
#include "core/system/transport/crypto.h"

namespace cyano::openstack {

using namespace cloud;

namespace {

Result<> keepPrivateKey(Operation &operation, const QString &key)
{
    if (Result<> concealed = operation.call.conceal("private_key", key); !concealed)
        return concealed;
    return operation.publish(object("private_key", key));
}

/// The pair is made here and stored first, since Nova would tell its private half only once.
Step<Value> prepareKeyPair(Operation &operation, Value fields)
{
    fields = without(fields, "private_key");
    if (fields.contains("public_key") || fields["type"].string() == u"x509")
        co_return fields;
    if (!operation.self.runtime.contains("public_key")) {
        // Windows encrypts its password to no other kind.
        const transport::KeyPair pair = co_await transport::generateRsaKey();
        co_await keepPrivateKey(operation, pair.privateKey);
        co_await operation.publish(object("public_key", pair.publicKey));
    }
    co_return fields.with("public_key", operation.self.runtime["public_key"]);
}

Step<> completeKeyPair(Operation &operation, const Value &pair)
{
    co_return outcomeOf(isBlank(pair["private_key"]) ? Result<>()
                                                     : keepPrivateKey(operation, text(pair["private_key"])));
}

Value publishKeyPair(const Value &pair)
{
    return only(pair, {"public_key"});
}

/// A pair belongs to a user, and Nova looks among the caller's own unless it is told whose.
Collection locateKeyPair(const Value &fields)
{
    Collection collection = keyPairs();
    if (!isBlank(fields["user_id"]) && !fields.contains("external_resource"))
        collection.query = u'?' + queryText(only(fields, {"user_id"}));
    return collection;
}

/// Its id is only its name, which another key can take.
bool isOurKey(const Operation &operation, const Value &pair)
{
    const Value noted = operation.note("expected");
    if (!isBlank(noted["fingerprint"]))
        return noted["fingerprint"] == pair["fingerprint"];
    const auto keyIn = [](const Value &fields) {
        return text(fields["public_key"]).simplified().section(u' ', 0, 1);
    };
    const QString ours = keyIn(merged(operation.settings.resource, operation.self.runtime));
    return ours.isEmpty() || ours == keyIn(pair);
}

/// The user whose it is, or empty if an earlier version made it.
QString ownerOf(const Operation &operation)
{
    const Value noted = operation.note("expected");
    return text(isBlank(noted["user_id"]) ? operation.note("user") : noted["user_id"]);
}

Step<> leave(Operation &operation, QString sentence)
{
    co_await noteLeftover(operation.call, operation.self.instanceId, sentence);
    co_return outcomeOf(operation.forget());
}

/// Lets go of a pair of ours that another has replaced. Gives whether there is any of its name.
Step<bool> dropIfReplaced(Operation &operation)
{
    Claim claim = co_await operation.claim();
    const QString name = claim.id().isEmpty() ? operation.self.id() : claim.id();
    if (name.isEmpty() || operation.self.isBorrowed())
        co_return true;
    const Value pair = co_await operation.api.getIfAny(operation.collection(), name);
    if (pair.isNull() || isOurKey(operation, pair))
        co_return !pair.isNull();
    operation.warn(
        Tr::tr("The key pair %1 is not the one that this deployment made, and is left alone.").arg(name));
    co_await claim.drop();
    co_await operation.unpublish("id");
    co_return false;
}

Step<> create(Operation &operation)
{
    co_await dropIfReplaced(operation);
    const Claim claim = co_await operation.claim();
    if (claim.origin() == Claim::Origin::None)
        co_await operation.setNote("user", operation.api.session().userId());
    co_await createResource(operation);
    co_return {};
}

bool isAnotherUsers(const Operation &operation)
{
    return !ownerOf(operation).isEmpty() && ownerOf(operation) != operation.api.session().userId();
}

Step<> remove(Operation &operation)
{
    const Claim claim = co_await operation.claim();
    const QString name = operation.self.id().isEmpty() ? operation.self.instanceId : operation.self.id();
    const Result<bool, Fault> checked = co_await attempt(dropIfReplaced(operation));
    const bool isOutOfReach =
        checked ? claim.origin() == Claim::Origin::Ordered : checked.error().status == 403;
    if (isOutOfReach && isAnotherUsers(operation)) {
        co_await leave(
            operation,
            Tr::tr("The key pair %1 stays, since only the user %2 or an administrator can delete it.")
                .arg(name, ownerOf(operation)));
        co_return {};
    }
    const bool isThere = co_await checked;
    if (!isThere && ownerOf(operation).isEmpty())
        co_await leave(operation,
                       Tr::tr("The key pair %1 is not among this user's, and may be another's.").arg(name));
    else
        co_await deleteResource(operation);
    co_return {};
}

/// A failed check would have a heal replace the key that the servers trust.
template <Function check>
Step<> checkIfVisible(Operation &operation)
{
    const Result<void, Fault> checked = co_await attempt(check(operation));
    if (checked || checked.error().status != 403 || !isAnotherUsers(operation))
        co_return checked;
    operation.warn(
        Tr::tr("The key pair %1 is another user's, and cannot be checked.").arg(operation.self.id()));
    co_return {};
}

} // namespace

Kind keyPairKind()
{
    return {.type = "key_pair",
            .module = "compute.keypair",
            .nodeType = "KeyPair",
            .v2Property = "keypair",
            .collection = keyPairs(),
            .likeness = {"public_key"},
            .watched = {"fingerprint", "user_id"},
            .quota = "key_pairs",
            .prepare = prepareKeyPair,
            .complete = completeKeyPair,
            .publish = publishKeyPair,
            .locate = locateKeyPair,
            .functions = {{"create", create},
                          {"delete", remove},
                          {"check_status", checkIfVisible<checkStatus>},
                          {"check_drift", checkIfVisible<checkDrift>}}};
}

} // namespace cyano::openstack
