import { doJob, type InputOf, type JobName } from './jobs.js';

export default ({ name, input }: { name: JobName; input: InputOf<JobName> }): unknown => doJob(name, input);
