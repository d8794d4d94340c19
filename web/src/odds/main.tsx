import { Masthead } from "../shared/Masthead";
import { start } from "../shared/start";

start(({ title }: { title: string }) => <Masthead title={title} />);
