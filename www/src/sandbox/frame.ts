// A worker with an opaque origin and no network: it is made inside a sandboxed frame of its own.
import type { Reply, Request } from './protocol';

const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval'; worker-src blob:";

/** All that runs in the frame itself. Hosts allow it by its hash, so it must never change. */
const STARTER =
  "onmessage=({data,ports:[port,alarm]})=>{onmessage=null;const stop=()=>alarm.postMessage('blocked');try{const worker=new Worker(URL.createObjectURL(new Blob([data])));worker.onerror=event=>event.message||stop();worker.postMessage(0,[port])}catch{stop()}alarm.postMessage('started')}";
const STARTER_HASH = 'sha256-PreRIRC5ZgSYX0Rwaqru2kefDHS8aGVDukqQcK5iUvs=';

/** A frame that has loaded, and says nothing for this long, has had its script blocked. */
const SILENCE_MS = 5000;

export class Sandbox {
  private readonly frame = document.createElement('iframe');
  private readonly channel = new MessageChannel();
  private hear: (reply: Reply) => void = () => {};

  constructor(program: string) {
    const { frame, channel } = this;
    frame.sandbox.add('allow-scripts');
    frame.style.display = 'none';
    frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>${STARTER}</script>`;
    frame.onload = () => {
      const alarm = new MessageChannel();
      const silence = setTimeout(
        () => this.hear({ blocked: `script-src '${STARTER_HASH}'` }),
        SILENCE_MS,
      );
      alarm.port1.onmessage = ({ data }) => {
        clearTimeout(silence);
        if (data === 'blocked') this.hear({ blocked: 'worker-src blob:' });
      };
      frame.contentWindow?.postMessage(program, '*', [channel.port2, alarm.port2]);
    };
    channel.port1.onmessage = ({ data }) => this.hear(Object(data));
    // Outside the body, which a slide show may replace.
    document.documentElement.append(frame);
  }

  get isOpen(): boolean {
    return this.frame.isConnected;
  }

  /** One request at a time. */
  ask(request: Request): Promise<Reply> {
    this.channel.port1.postMessage(request);
    return new Promise((resolve) => {
      this.hear = resolve;
    });
  }

  /** Ends the worker, whatever it is doing. */
  close(): void {
    this.channel.port1.close();
    this.frame.remove();
  }
}
