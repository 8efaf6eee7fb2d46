#include "core/engine/call.h"
#include "core/plugins/openstack/operation.h"
#include "core/transport/crypto.h"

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
Step<Value> prepare(Operation &operation, Value fields)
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

Step<> complete(Operation &operation, const Value &pair)
{
    co_return outcomeOf(isBlank(pair["private_key"]) ? Result<>()
                                                     : keepPrivateKey(operation, text(pair["private_key"])));
}

Value publish(const Value &pair)
{
    return only(pair, {"public_key"});
}

} // namespace

Kind keyPairKind()
{
    return {.type = "key_pair",
            .module = "compute.keypair",
            .nodeType = "KeyPair",
            .v2Property = "keypair",
            .collection = keyPairs(),
            .watched = {"fingerprint"},
            .quota = "key_pairs",
            .prepare = prepare,
            .complete = complete,
            .publish = publish};
}

} // namespace cyano::openstack
