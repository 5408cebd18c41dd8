"""Patches to simcord's web page, applied as it is served. They match exact text, so simcord's version is pinned."""

from aiohttp import web
from simcord.preview import Preview
from simcord.preview._server import PreviewServer

# For each served file, the text to find and the text that replaces it.
MENDS = {
    "/timeline.js": {
        # Stay at the bottom when a late picture makes the channel longer. The visitor has not scrolled away.
        'ui.timeline.clientHeight <= 1 ? "bottom"': """ui.timeline.clientHeight <= 1
            || (state.scrollIntent?.policy === "bottom" && ui.timeline.scrollTop >= state.scrollIntent.oldScrollTop)
            ? "bottom"
        """,
        # Scroll to the bottom on opening, and on each new message, which in the demo always answers the visitor.
        "state.scrollIntent = snapshot.targetId &&": """state.scrollIntent = hasNewTail || !previousIds.length
            ? { policy: "bottom", oldScrollTop: 0 } : snapshot.targetId &&
        """,
    },
    "/media.js": {
        # Opening a menu redraws its message. A picture that lost its size meanwhile would push the menu off screen.
        'image.loading = "eager";\n  const width': """image.loading = "eager";
            const known = (globalThis.pictureSizes ??= new Map()).get(assetId);
            if (known) Object.assign(image, known);
            image.onload = () => pictureSizes.set(assetId, { src: image.src, width: image.width });
            const width""",
    },
    "/components.js": {
        # A form opens with the focus in its first field, not on its close button.
        'dialog.querySelector("input, textarea, button");': """dialog.querySelector("textarea, input:not([type=file])")
            ?? dialog.querySelector("button");""",
    },
    "/text.js": {
        # Tapping a command in a message types it, as in Discord.
        '"command-mention", token.label || ""));': """"command-mention", token.label || ""));
            if (token.type === "command") target.lastChild.onclick = () => {
              const input = document.querySelector("#channel-composer-input");
              input.value = token.label;
              input.focus();
              input.dispatchEvent(new Event("input", { bubbles: true }));
            };""",
    },
    "/preview.css": {
        # Hide simcord's developer controls except Viewing as, wrap the channel topic, and show Send as text.
        ".channel-message-list { padding: 12px 0; }": """
            #toolbar > :not(.viewer-control), #messages-sidebar, #inspector-panel { display: none; }
            #toolbar { min-height: 0; height: auto; }
            #channel-topic { white-space: normal; }
            #channel-message-list .command-mention { cursor: pointer; }
            #send-message { flex: none; width: auto; }
            #send-message::after { content: attr(aria-label); }
            #send-message svg { display: none; }""",
    },
    "/commands.js": {
        # Run a command that is typed out in full. Unpatched, simcord would send it as a chat message.
        "  function intercept(event) { return handleKey(event); }": r"""
            function runTyped() {
              const typed = `${input.value.trim()} `;
              const isTyped = ({ invocation }) => typed.toLowerCase().startsWith(`/${invocation} `);
              const entry = !draft && catalog?.entries?.find(isTyped);
              if (!entry) return false;
              const names = entry.options.map(({ name }) => name), rest = typed.slice(entry.invocation.length + 1);
              const [unlabelled, ...labelled] = rest.split(new RegExp(` (${names.join("|")}):`));
              const texts = [names[0], unlabelled, ...labelled];
              select(entry);
              for (const { name, type, choices } of entry.options) {
                const text = texts.findLast((_, place) => place % 2 && texts[place - 1] === name)?.trim();
                const isMeant = (word) => String(word).toLowerCase() === text.toLowerCase().replace(/^[@#]/, "");
                if (!text) continue;
                const entity = [...lastSnapshot.viewers, lastSnapshot.channel].find((one) => isMeant(one.name));
                const choice = choices?.find((one) => isMeant(one.name) || isMeant(one.value));
                const raw = type === "boolean" ? ["yes", "true"].some(isMeant) : choice?.value ?? text;
                drafts.add(name);
                drafts.value(name, ENTITY_TYPES.has(type) ? { raw, entity } : { raw });
              }
              validateAndRun();
              return true;
            }
            form.addEventListener("submit", (event) => {
              if (runTyped()) { event.preventDefault(); event.stopImmediatePropagation(); }
            }, true);
            function intercept(event) { return (event.key === "Enter" && runTyped()) || handleKey(event); }""",
    },
}


class _MendedServer(PreviewServer):
    async def _static(self, request: web.Request) -> web.Response:
        response: web.Response = await super()._static(request)
        for piece, mended in MENDS.get(request.path, {}).items():
            response.text = (response.text or "").replace(piece, mended)
        return response


def mended(preview: Preview) -> Preview:
    preview._server = _MendedServer(preview)
    return preview
