#include "core/plugins/utilities/operations.h"

#include "core/base/tr.h"
#include "core/system/platform/replace_file.h"
#include "core/system/transport/crypto.h"

#include <QDir>
#include <QFile>

namespace cyano::plugins::utilities {
namespace {

using engine::Call;
using transport::KeyPair;

/// Holds `private` and `public`, and the `files` and `secrets` that this instance has made, each with its
/// half. It is stored before any of those, so that an interrupted operation neither makes a second key nor
/// forgets one.
constexpr char recordNote[] = "utilities.key";
/// The plugin's default, which is the user's own key.
constexpr QStringView ownPublicKey = u"~/.ssh/id_rsa.pub";

QString expanded(const QString &path)
{
    return QFileInfo(path.startsWith("~/") ? QDir::homePath() + path.mid(1) : path).absoluteFilePath();
}

QString contentsOf(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.read(1 << 16)).trimmed() : QString();
}

Result<> writeKey(const QString &path, const QString &text)
{
    QDir().mkpath(QFileInfo(path).path());
    return platform::replaceFile(path, text.trimmed().toUtf8() + '\n', platform::Readers::OwnerOnly);
}

Async<KeyPair> generate(Value config)
{
    const QString algorithm = config["algorithm"].string().toUpper();
    const QString passphrase = config["passphrase"].string();
    co_await checkKeyConfig(config);
    KeyPair pair;
    if (algorithm == u"RSA" || algorithm.isEmpty())
        pair = co_await transport::generateRsaKey(int(config["bits"].toInteger(2048)), passphrase);
    else
        pair = co_await transport::generateEd25519Key();
    if (config["comment"].isTruthy())
        pair.publicKey += u' ' + config["comment"].toPythonString().simplified();
    co_return pair;
}

/// What a node and its operation ask for.
struct Wishes
{
    Wishes(const Call &call, const Value &properties, Value resource) : config(std::move(resource))
    {
        const auto isSet = [&](const QString &name) {
            return config[name].isTruthy() || properties[name].isTruthy();
        };
        const Value &given = config["key_name"].isTruthy() ? config["key_name"] : properties["key_name"];
        if (isSet("use_secret_store"))
            secretName = given.isTruthy() ? given.toPythonString()
                                          : call.deployment().record.id + u'-' + call.task().actorId();
        takesExisting = isSet("use_secrets_if_exist") || isSet("use_secret_of_key_name_if_exists");
        exportsPrivate = call.inputs()["store_private_key_material"].isTruthy();
        exportsPublic = call.inputs()["store_public_key_material"].toBool(true);
    }

    /// Of the half `private` or `public`. Empty for no file.
    QString path(const QString &half) const
    {
        const QString &given = config[half + "_key_path"].string();
        return given == ownPublicKey ? QString() : given;
    }
    bool keepsPrivateElsewhere() const { return exportsPrivate || !path("private").isEmpty(); }

    Value config;
    /// Empty for no secrets.
    QString secretName;
    bool takesExisting = false;
    bool exportsPrivate = false;
    bool exportsPublic = true;
};

/// Takes or makes a pair, and refuses to put it where something else is.
Async<Value> makeRecord(Call &call, const Wishes &wishes)
{
    Value record = ValueMap();
    Value toStore = ValueMap();
    const QStringList halves{"private", "public"};
    for (const QString &half : halves) {
        if (wishes.secretName.isEmpty())
            break;
        const QString name = wishes.secretName + u'_' + half;
        // Reading it would hide the public key for the rest of the run.
        const std::optional<QString> existing = co_await call.services().secrets.peek(name);
        if (existing && !wishes.takesExisting)
            co_return fail(
                Tr::tr(
                    "The secret '%1' exists already. Set use_secrets_if_exist, or choose another key_name.")
                    .arg(name));
        if (existing)
            record = record.with(half, *existing);
        else
            toStore = toStore.with(name, half);
    }
    if (record.map().size() == 1)
        co_return fail(
            Tr::tr(
                "Only one of the secrets '%1_private' and '%1_public' exists. Create the other, or delete it.")
                .arg(wishes.secretName));
    if (record.map().isEmpty()) {
        const KeyPair pair = co_await generate(wishes.config);
        record = record.with("private", pair.privateKey).with("public", pair.publicKey);
    }

    Value toWrite = ValueMap();
    for (const QString &half : halves) {
        const QString path = wishes.path(half);
        if (!path.isEmpty() && !QFileInfo::exists(expanded(path)))
            toWrite = toWrite.with(expanded(path), half);
        else if (!path.isEmpty() && contentsOf(expanded(path)) != record[half].string().trimmed())
            co_return fail(
                Tr::tr("%1 exists already, and is left as it is. Remove it, or choose another %2_key_path.")
                    .arg(path, half));
    }
    co_await call.conceal("private_key", record["private"].string());
    co_return record.with("secrets", toStore).with("files", toWrite);
}

} // namespace

engine::Work createKey(Call &call)
{
    const QString id = call.task().actorId();
    const Value properties = co_await call.nodeProperties(instanceOf(call));
    const Value config = co_await resourceConfig(call);
    const Wishes wishes(call, properties, config);
    if (wishes.secretName.isEmpty() && !wishes.keepsPrivateElsewhere())
        co_return fail(Tr::tr(
            "The private key would be kept nowhere. Set use_secret_store, private_key_path or store_private_key_material."));

    Value record = co_await call.note(id, recordNote);
    if (record.isNull()) {
        record = co_await makeRecord(call, wishes);
        co_await call.services().secrets.finishKeeping();
        co_await call.setNote(id, recordNote, record);
    }
    for (const Entry &file : record["files"].map())
        co_await writeKey(file.name, record[file.value.string()].string());
    bool hasSecrets = !wishes.secretName.isEmpty();
    for (const Entry &secret : record["secrets"].map()) {
        const Result<> written =
            co_await attempt(call.services().secrets.write(secret.name, record[secret.value.string()]));
        if (written)
            continue;
        const QString problem =
            Tr::tr("The secret '%1' cannot be made. %2").arg(secret.name, written.error());
        if (!wishes.keepsPrivateElsewhere())
            co_return fail(problem);
        call.log(model::Level::Warning, problem);
        hasSecrets = false;
        break;
    }

    Value results = ValueMap();
    const QStringList halves{"private", "public"};
    if (hasSecrets)
        results = results.with("secret_key_name", wishes.secretName)
                      .with("secrets_key_owner", record["secrets"].isTruthy());
    for (const QString &half : halves) {
        if (!wishes.path(half).isEmpty())
            results = results.with(half + "_key_path", wishes.path(half));
        if (half == u"private" ? wishes.exportsPrivate : wishes.exportsPublic)
            results = results.with(half + "_key_export", record[half]);
    }
    for (const Entry &result : results.map())
        co_await call.setRuntimeProperty(id, result.name, result.value);
    co_return Value();
}

engine::Work deleteKey(Call &call)
{
    const Value record = co_await call.note(call.task().actorId(), recordNote);
    // What somebody has replaced since is no longer ours.
    for (const Entry &secret : record["secrets"].map()) {
        const bool isStored = co_await call.services().secrets.isStored(secret.name);
        if (!isStored)
            continue;
        const QString value = co_await call.services().secrets.read(secret.name);
        if (value == record[secret.value.string()].string())
            co_await call.services().secrets.write(secret.name, Value());
    }
    for (const Entry &file : record["files"].map()) {
        if (contentsOf(file.name) == record[file.value.string()].string().trimmed()
            && !QFile::remove(file.name))
            co_return fail(Tr::tr("%1 cannot be removed.").arg(file.name));
    }
    const QStringList names{"secret_key_name", "secrets_key_owner",  "private_key_path",
                            "public_key_path", "private_key_export", "public_key_export"};
    co_await removeRuntimeProperties(call, names);
    co_await call.setNote(call.task().actorId(), recordNote, std::nullopt);
    co_return Value();
}

} // namespace cyano::plugins::utilities
