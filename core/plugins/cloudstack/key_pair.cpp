#include "core/plugins/cloud/leftovers.h"
#include "core/plugins/cloudstack/functions.h"
#include "core/system/platform/replace_file.h"
#include "core/system/transport/crypto.h"
#include <QCryptographicHash>
#include <QDir>
#include <QFile>

namespace cyano::cloudstack {

using namespace cloud;

namespace {

QString digestOf(const QByteArray &bytes)
{
    return QString::fromLatin1(QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex());
}

/// Whether the noted file still holds the key that was written there, and so is ours to remove.
bool isIntact(const Value &note)
{
    QFile file(note["path"].string());
    return note.isMap() && file.open(QIODevice::ReadOnly)
           && digestOf(file.readAll()) == note["digest"].string();
}

QString keyPath(const Operation &operation)
{
    return absolutePath(text(operation.property("private_key_path")));
}

Result<> writeKey(const QString &path, const QByteArray &key)
{
    QDir().mkpath(QFileInfo(path).path());
    return platform::replaceFile(path, key, platform::Readers::OwnerOnly);
}

Step<> checkKeyPair(const Subject &subject)
{
    co_await subject.checkCommon();
    co_await subject.checkKeys("keypair", "name");
    const Value path = subject.property("private_key_path");
    if (!subject.isMadeHere() || !subject.self.isUntouched || isBlank(path) || isPending(path))
        co_return {};
    if (QFileInfo::exists(absolutePath(text(path))))
        co_return fault(Tr::tr("%1 exists, and is not overwritten. Choose another private_key_path.")
                            .arg(absolutePath(text(path))));
    co_return {};
}

Step<> validateKeyPair(Operation &operation)
{
    const QString path = keyPath(operation);
    if (isBlank(operation.property("private_key_path")))
        co_return fault(Tr::tr("%1 needs a private_key_path.").arg(operation.self.node->name));
    if (operation.self.isExternal() && !QFileInfo(path).isReadable())
        co_return fault(
            Tr::tr("The private key of an external key pair should be at %1, but cannot be read there.")
                .arg(path));
    if (!operation.self.isExternal() && QFileInfo::exists(path) && !isIntact(operation.ledger.note("key")))
        co_return fault(
            Tr::tr("%1 exists, and is not overwritten. Choose another private_key_path.").arg(path));
    co_return {};
}

Step<> createKeyPair(Operation &operation)
{
    const Value settings = operation.property("keypair");
    co_await validateKeyPair(operation);
    if (operation.self.isExternal()) {
        co_await operation.borrow(kinds::keyPair, settings);
        co_return {};
    }
    // The key is made here, since one that CloudStack made would be lost with a lost reply.
    if (!isIntact(operation.ledger.note("key"))) {
        co_await operation.ledger.release(kinds::keyPair);
        const transport::KeyPair pair = co_await transport::generateRsaKey();
        const QByteArray key = pair.privateKey.toUtf8();
        co_await operation.ledger.setNote(
            "key", object("path", keyPath(operation), "digest", digestOf(key), "public_key", pair.publicKey));
        co_await writeKey(keyPath(operation), key);
    }
    const Value publicKey = operation.ledger.note("key")["public_key"];
    const QString name = operation.nameFor(kinds::keyPair, settings);
    const Value made =
        co_await operation.make(kinds::keyPair, object("name", name, "publickey", publicKey), "name");
    if (!holdsNotedKey(made, operation.ledger.note("key"))) {
        co_await operation.discard(kinds::keyPair);
        co_return fault(Tr::tr("CloudStack has another key under the name %1.").arg(name));
    }
    co_await operation.publish(object("public_key", publicKey));
    co_return {};
}

Step<> deleteKeyPair(Operation &operation)
{
    // Its machines may be running still, and have no other way in.
    const bool isLost = co_await operation.isLostInMove(kinds::keyPair);
    co_await operation.discard(kinds::keyPair);
    const Value note = operation.ledger.note("key");
    if (isLost)
        co_await noteLeftover(operation.call, operation.self.instanceId,
                              Tr::tr("The private key %1 is kept.").arg(text(note["path"])));
    else if (QFile file(note["path"].string()); isIntact(note) && !file.remove())
        co_return fault(Tr::tr("%1 cannot be removed: %2").arg(file.fileName(), file.errorString()));
    co_await operation.ledger.setNote("key", Value());
    co_await operation.publish(object("public_key", Value()));
    co_return {};
}

} // namespace

Functions keyPairFunctions()
{
    return {
        {"keypair.create", createKeyPair, Use::OnNode, "", checkKeyPair},
        {"keypair.creation_validation", validateKeyPair},
        {"keypair.delete", deleteKeyPair},
    };
}

} // namespace cyano::cloudstack
