#include "app/cyano/managers.h"
#include "app/cyano/output.h"
#include "core/base/tr.h"
#include "core/system/platform/terminal.h"
#include "core/system/secrets/keychain.h"

#include <QStringDecoder>

namespace cyano::cli {

using targets::Secret;

namespace {

QByteArray readUnseen(QFile &terminal)
{
    return platform::withoutEcho([&] {
        printProgress(Tr::tr("Type the value, which will not be shown, and press Enter:"));
        return terminal.readLine();
    });
}

Exit write(const QCommandLineParser &arguments, bool mayCreate, bool mayReplace)
{
    if (arguments.isSet("s") && arguments.isSet("f"))
        return usageError(Tr::tr("Give the value with -s or with -f, not both."));
    const QString name = arguments.positionalArguments().first();
    Session session;
    const auto all = waitFor(session.secrets().list());
    if (!all)
        return failed(all.error());
    const bool exists = std::ranges::any_of(
        *all, [&](const Secret &secret) { return secret.name == name && !secret.fromEnvironment; });
    if (exists && !mayReplace)
        return failed(Tr::tr("The secret '%1' already exists. Change it with 'cyano secrets update %1%2'.")
                          .arg(name, targetOptions()));
    if (!exists && !mayCreate)
        return failed(Tr::tr("There is no secret '%1'. Make it with 'cyano secrets create %1%2'.")
                          .arg(name, targetOptions()));
    const Result<QString> value = arguments.isSet("s")   ? arguments.value("s")
                                  : arguments.isSet("f") ? readSecretValue(arguments.value("f"))
                                                         : readSecretValue();
    const Result<> written = value ? waitFor(session.secrets().set(name, *value)) : value.failure();
    return written ? Exit::Success : failed(written.error());
}

Exit listSecrets(const QCommandLineParser &arguments)
{
    const auto all = waitFor(Session().secrets().list());
    if (!all)
        return failed(all.error());
    ValueList records;
    for (const Secret &secret : *all) {
        records.append(ValueMap{{"key", secret.name},
                                {"source", secret.fromEnvironment ? "environment"
                                           : chosenManager()      ? "manager"
                                                                  : "keychain"},
                                {"updated_at", timestamp(secret.updatedAt)}});
    }
    return printRecords(arguments, records, {"key", "source", "updated_at"});
}

Exit removeSecret(const QCommandLineParser &arguments)
{
    const Result<> removed = waitFor(Session().secrets().remove(arguments.positionalArguments().first()));
    return removed ? Exit::Success : failed(removed.error());
}

} // namespace

Result<QString> readSecretValue(const std::optional<QString> &path)
{
    const bool isFile = path.has_value();
    QFile source(path.value_or(QString()));
    if (!(isFile ? source.open(QIODevice::ReadOnly)
                 : source.open(stdin, QIODevice::ReadOnly | QIODevice::Unbuffered)))
        return fail(Tr::tr("%1 cannot be read: %2.").arg(source.fileName(), source.errorString()));
    QByteArray bytes = !isFile && platform::isTerminal(stdin) ? readUnseen(source)
                                                              : source.read(secrets::maxSecretBytes + 2);
    if (!isFile && bytes.endsWith('\n'))
        bytes.chop(1);
    QStringDecoder decoder(QStringDecoder::Utf8, QStringDecoder::Flag::Stateless);
    const QString text = decoder(bytes);
    if (decoder.hasError())
        return fail(
            Tr::tr("A secret must be UTF-8 text. Encode binary data first, with base64 for example."));
    return text;
}

Commands secretCommands()
{
    const QCommandLineOption text({"s", "secret-string"},
                                  Tr::tr("The value. Others can see it in the list of processes."), "VALUE");
    const QCommandLineOption file(
        {"f", "secret-file"},
        Tr::tr("A file with the value. With neither option, it is read from standard input."), "FILE");
    const QCommandLineOption replace(QStringList{"u", "update-if-exists"},
                                     Tr::tr("Replace the value if it exists."));
    return {
        {"secrets create",
         Tr::tr("Put a secret in the keyring, or on the manager."),
         {"NAME"},
         {text, file, replace},
         [](const QCommandLineParser &arguments) { return write(arguments, true, arguments.isSet("u")); }},
        {"secrets update",
         Tr::tr("Change a secret's value."),
         {"NAME"},
         {text, file},
         [](const QCommandLineParser &arguments) { return write(arguments, false, true); }},
        {"secrets list", Tr::tr("List the secrets' names."), {}, {jsonOption()}, listSecrets},
        {"secrets delete",
         Tr::tr("Delete a secret from the keyring, or from the manager."),
         {"NAME"},
         {},
         removeSecret},
    };
}

} // namespace cyano::cli
