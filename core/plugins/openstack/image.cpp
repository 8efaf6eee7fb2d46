#include "core/deployment/engine/call.h"
#include "core/plugins/openstack/operation.h"
#include "core/system/transport/http_client.h"

#include <QDir>
#include <QTemporaryFile>

namespace cyano::openstack {

using namespace cloud;

namespace {

/// The address or file that its contents come from, or empty.
QString sourceOf(const Operation &operation)
{
    const Value &fields = operation.settings.resource;
    for (const Value &candidate : {operation.property("image_url"), fields["filename"], fields["data"]}) {
        if (!isBlank(candidate))
            return text(candidate);
    }
    return {};
}

Step<Value> prepareImage(Operation &operation, Value fields)
{
    const QString id = text(operation.settings.resource["id"]);
    fields = merged(withTextValues(fields["properties"]),
                    without(without(without(fields, "properties"), "filename"), "data"));
    co_return looksLikeId(id) && !operation.settings.asksToBorrow() ? fields.with("id", id) : fields;
}

Step<> download(const QString &url, const QString &path)
{
    transport::HttpClient client;
    transport::HttpRequest request("GET", QUrl(url));
    request.downloadTo = path;
    for (Backoff backoff;;) {
        const auto reply = co_await attempt(client.send(request));
        if (reply && reply->succeeded())
            co_return {};
        const Fault failure =
            reply ? Fault::ofStatus(reply->status,
                                    Tr::tr("The server of image_url answered %1.").arg(reply->status))
                  : Fault(reply.error());
        co_await backoff.after(failure);
    }
}

/// Through this machine, since few clouds let Glance fetch an address itself.
Step<> upload(Operation &operation, const QString &id, const QString &source)
{
    Request request(Service::Image, "PUT", images().pathOf(id) + "/file");
    request.contentType = "application/octet-stream";
    request.uploadFrom = QFile::exists(source) && QDir::isAbsolutePath(source)
                             ? source
                             : operation.call.site().resourceFile(source);
    QTemporaryFile copy;
    if (source.contains(u"://")) {
        if (!copy.open())
            co_return fault(Tr::tr("There is no room to download the image: %1.").arg(copy.errorString()));
        co_await download(source, copy.fileName());
        request.uploadFrom = copy.fileName();
    }
    operation.say(Tr::tr("Uploading the image's contents."));
    const Result<Value, Fault> sent = co_await attempt(operation.api.send(request));
    // Glance refuses a second upload, and the answer to the first may have been lost.
    if (!sent && sent.error().status != 409)
        co_return sent.failure();
    co_return {};
}

Step<> startImage(Operation &operation)
{
    const QString source = sourceOf(operation);
    if (operation.self.isBorrowed() || source.isEmpty())
        co_return {};
    const QString id = co_await operation.id();
    Value image = co_await operation.api.settle(images(), id, Api::Look::Now);
    if (hasStatus(image, "queued"))
        co_await upload(operation, id, source);
    image = co_await operation.api.settleAs(images(), id, "active", Api::Look::Now);
    co_return outcomeOf(operation.expect(id, only(image, {"status", "checksum"})));
}

} // namespace

Kind imageKind()
{
    return {
        .type = "image",
        .module = "compute.image",
        .nodeType = "Image",
        .v2Property = "image",
        .collection = images(),
        .sdkNames = {{"is_hidden", "os_hidden"}, {"owner_id", "owner"}},
        .watched = {"name", "status", "checksum", "visibility", "protected", "tags", "min_ram", "min_disk"},
        .prepare = prepareImage,
        .functions = {{"start", startImage}}};
}

} // namespace cyano::openstack
