import { once } from "node:events";
import { createServer } from "node:http";
import sirv from "sirv";
import { test as base } from "./fixtures.mjs";

export const SCRIPT = '<script src="/rockfall.js"></script>';
export const GAME = '<rockfall-game cave="first-dig"></rockfall-game>';
export const SMALL_CAVE = "name: Small\ntime: 60\nneed: 1\n\n#####\n#P*X#\n#####\n";
export const TALL = '<div style="height: 2000px"></div>';

/** Somebody else's site. It has a copy of ours at its root and in /games/rockfall/. */
class Blog {
  files = new Map([["/favicon.ico", { status: 204 }]]);

  constructor(page) {
    this.page = page;
  }

  async start() {
    const site = sirv("dist", { dev: true });
    this.server = createServer((request, response) => {
      const file = this.files.get(request.url);
      if (file) return response.writeHead(file.status ?? 200, file.headers).end(file.body);
      request.url = request.url.replace("/games/rockfall/", "/");
      site(request, response);
    });
    await once(this.server.listen(0, "127.0.0.1"), "listening");
    this.address = `http://127.0.0.1:${this.server.address().port}/`;
  }

  /** Opens a post, and waits for its games. */
  async show(html, headers = {}) {
    this.files.set("/post", {
      headers: { "content-type": "text/html; charset=utf-8", ...headers },
      body: `<!doctype html><meta name="viewport" content="width=device-width"><body>${html}`,
    });
    await this.page.goto(`${this.address}post`);
    await this.page.evaluate(() =>
      Promise.all([...document.querySelectorAll("rockfall-game")].map((game) => game.ready)),
    );
  }
}

export const test = base.extend({
  blog: async ({ page, origins }, use) => {
    const blog = new Blog(page);
    await blog.start();
    origins.push(blog.address);
    await use(blog);
    blog.server.closeAllConnections();
    blog.server.close();
  },
});
