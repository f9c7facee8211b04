package android.app;

import android.content.Intent;
import android.net.Uri;
import android.webkit.*;
import com.westwardidle.wrapper.GameActivity;
import fake.Device;
import java.nio.file.*;

/** Does what Android and the page would do, and prints what follows. In this package, to reach the protected methods. */
public class Visit {
  public static void main(String[] args) throws Exception {
    Device.apk = args[0];
    Device.log("# start");
    Activity activity = new GameActivity();
    activity.onCreate(null);
    activity.onResume();
    WebView web = (WebView) Device.shown;
    GameActivity bridge = (GameActivity) web.bridge;

    Device.log("# requests");
    for (String path : new String[] {"index.html?a=1", "code/game.js", "%E8%A5%BF.png", "absent.png", ""}) {
      Uri url = new Uri("https://appassets.androidplatform.net/" + path);
      WebResourceResponse response = web.client.shouldInterceptRequest(web, () -> url);
      Device.log(response.content() == null ? "fails" : response.type() + " " + new String(response.content().readNBytes(6)));
    }

    Device.log("# back");
    activity.onBackPressed();
    bridge.quit();

    Device.log("# text");
    bridge.copyText("存档");
    bridge.toast("好");

    Device.log("# files");
    Path document = Files.writeString(Path.of(args[1]), "an older and longer file");
    bridge.pick("CREATE", "a/b", "save.json");
    activity.onActivityResult(1, 0, null);
    Device.log(bridge.takeAnswer() + ", then " + bridge.takeAnswer());
    Intent answer = new Intent(null);
    answer.data = new Uri(document.toString());
    activity.onActivityResult(1, -1, answer);
    bridge.writePicked("西行\n{}");
    Device.log(Files.size(document) + " bytes");
    Device.log(bridge.readPicked(100).replace("\n", "|"));
    Files.writeString(document, "x".repeat(50_000));
    Device.log(bridge.readPicked(20_000).length() + " characters");
    bridge.writePicked("");
    Device.log("[" + bridge.readPicked(100) + "]");

    Device.log("# renderer gone in sight");
    loseRenderer();

    Device.log("# renderer gone out of sight");
    activity.onPause();
    loseRenderer();
    activity.onResume();

    Device.log("# lifecycle");
    bridge.keep("a", "1");
    bridge.keep("b", "2");
    bridge.keep("a", null);
    activity.onPause();
    activity.onResume();
    activity.onDestroy();

    Device.log("# restart");
    Activity next = new GameActivity();
    next.onCreate(null);
    next.onActivityResult(1, -1, answer);
    next.onResume();
    bridge = (GameActivity) next;
    Device.log("# answer after restart");
    Device.log(bridge.takeAnswer());
    bridge.writePicked("late");
    Device.log(Files.readString(document));
    Device.log("# copy");
    Device.log(bridge.kept());
  }

  private static void loseRenderer() {
    WebView web = (WebView) Device.shown;
    Device.log(web.client.onRenderProcessGone(web, new RenderProcessGoneDetail() {}) ? "app lives" : "app dies");
  }
}
