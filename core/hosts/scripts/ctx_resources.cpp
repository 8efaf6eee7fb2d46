// The part of CtxSession that hands out the blueprint's files.

#include "core/hosts/scripts/ctx_session.h"

#include "core/base/tr.h"
#include "core/hosts/scripts/ctx_words.h"
#include "core/system/platform/file_mode.h"

#include <QDir>

namespace cyano::scripts {

namespace {

Result<> copyOver(const QString &from, const QString &to)
{
    QFile source(from);
    QFile target(to);
    if (!source.open(QIODevice::ReadOnly))
        return fail(Tr::tr("%1 cannot be copied to %2: %3.").arg(from, to, source.errorString()));
    const QByteArray content = source.readAll();
    if (!target.open(QIODevice::WriteOnly) || target.write(content) != content.size() || !target.flush())
        return fail(Tr::tr("%1 cannot be written: %2.").arg(to, target.errorString()));
    return {};
}

Result<> copyFolder(const QList<FolderItem> &items, const QString &to)
{
    if (!QDir().mkpath(to))
        return fail(Tr::tr("%1 cannot be written.").arg(to));
    for (const FolderItem &item : items) {
        const QString target = to + u'/' + item.path;
        if (item.isFolder && !QDir().mkpath(target))
            return fail(Tr::tr("%1 cannot be written.").arg(target));
        if (const Result<> copied = item.isFolder ? Result<>() : copyOver(item.source, target); !copied)
            return copied;
        if (QFile file(target);
            !item.hasUsualMode() && !file.setPermissions(platform::permissionsOf(item.mode)))
            return fail(Tr::tr("%1 cannot be written: %2.").arg(target, file.errorString()));
    }
    return {};
}

} // namespace

Result<QList<FolderItem>> CtxSession::listFolder(const QString &name)
{
    const model::Revision &revision = m_call.site().revision;
    const auto entries = engine::listWholeFolder(revision.folder, revision.blueprint->resourcePath(name));
    if (!entries)
        return fail(Tr::tr("The folder '%1' cannot be given whole. %2").arg(name, entries.error()));
    const QString folder = m_call.site().resourceFile(name);
    QList<FolderItem> items;
    for (const engine::FolderEntry &entry : *entries) {
        const Result<QString> source = m_scriptEnvironment.resource(folder + u'/' + entry.path);
        if (!source)
            return source.failure();
        items.append({entry, *source});
    }
    return items;
}

Result<Value> CtxSession::resource(const QString &verb, const ValueList &arguments)
{
    const bool downloads = verb.startsWith(u"download_");
    const Value named = nameArguments(
        arguments, {"resource_path", downloads ? QString("target_path") : QString("template_variables")});
    const bool isFolder = verb == u"download_directory";
    const QString name =
        named[named.contains("directory_path") ? QString("directory_path") : QString("resource_path")]
            .toPythonString();
    const QString original = m_call.site().resourceFile(name);
    if (isFolder && QFileInfo(original).isFile())
        return fail(Tr::tr("'%1' is a file, not a folder. Use download-resource.").arg(name));
    if (!isFolder && QFileInfo(original).isDir())
        return fail(Tr::tr("'%1' is a folder, not a file. Use download-directory.").arg(name));
    if (isFolder ? !QFileInfo(original).isDir() : !QFileInfo(original).isFile())
        return fail(Tr::tr("The deployment's copy of its blueprint has no resource '%1'.").arg(name));
    const Result<QList<FolderItem>> items = isFolder ? listFolder(name) : QList<FolderItem>();
    const Result<QString> clean = items ? m_scriptEnvironment.resource(original) : items.failure();
    if (!clean)
        return clean.failure();
    const QString &file = *clean;
    if (m_isForHost)
        return deliver(verb, named,
                       {.source = file, .items = isFolder ? std::optional(*items) : std::nullopt});
    if (verb == u"_resource_file")
        return Value(file);

    if (verb == u"download_resource_and_render" || verb == u"get_resource_and_render") {
        const Result<QStringList> command = m_scriptEnvironment.python("render");
        if (!command)
            return command.failure();
        const QStringList words = *command + QStringList{QString::number(m_renderings.size()), {}};
        m_renderings.append(Value(ValueList{verb, named}));
        m_special = {CtxAnswer::Execute, words.join(QChar::Null).toUtf8()};
        return Value();
    }
    if (verb == u"get_resource") {
        QFile source(file);
        m_special = {CtxAnswer::Output, source.open(QIODevice::ReadOnly) ? source.readAll() : QByteArray()};
        return Value();
    }
    if (verb != u"download_resource" && verb != u"download_directory")
        return selectAttribute({}, {verb});
    const Result<QString> target = named["target_path"].isTruthy()
                                       ? Result<QString>(named["target_path"].toPythonString())
                                       : m_scriptEnvironment.downloadPath(file);
    if (!target)
        return target.failure();
    // The runner's own folder is not the script's.
    const QString path = QDir(m_launch["cwd"].string()).absoluteFilePath(*target);
    const Result<> copied = isFolder ? copyFolder(*items, path) : copyOver(file, path);
    if (!copied)
        return copied.failure();
    return Value(path);
}

Result<Value> CtxSession::deliver(const QString &verb, const Value &named, Delivery delivery)
{
    const QStringList known = {"_resource_file",    "get_resource",       "get_resource_and_render",
                               "download_resource", "download_directory", "download_resource_and_render"};
    if (!known.contains(verb))
        return selectAttribute({}, {verb});
    delivery.target = named["target_path"].isTruthy() ? named["target_path"].toPythonString() : QString();
    delivery.isPrinted = verb.startsWith(u"get_");
    if (verb.endsWith(u"_and_render")) {
        const Result<QStringList> command = m_scriptEnvironment.python("render");
        if (!command)
            return command.failure();
        delivery.renderer = *command + QStringList(QString::number(m_renderings.size()));
        m_renderings.append(Value(ValueList{"download_resource_and_render",
                                            ValueMap{{"resource_path", named["resource_path"]},
                                                     {"template_variables", named["template_variables"]}}}));
    }
    m_delivery = std::move(delivery);
    return Value();
}

} // namespace cyano::scripts
